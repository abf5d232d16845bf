import { readFileSync } from 'node:fs';
import type { Created, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { openHall, PHONE } from './browser/hall';

const hall = openHall();

/** By the letter that stands for each in an evening. `x` is a second record of Anna, and Dora and Emil are juniors. */
const NAMES = {
  a: 'Anna Kovács',
  b: 'Ben Ortiz',
  c: 'Cleo Marsh',
  d: 'Dora Lind',
  e: 'Emil Novak',
  f: 'Fred Former',
  x: 'Anna Kovach',
};
/** Finishing orders. Those written together draw, and so tie. */
const EVENINGS = [
  ['chess', 'a b d'],
  ['chess', 'b a e'],
  ['chess', 'b ac'],
  ['chess', 'f d a'],
  ['chess', 'c e f a'],
  ['chess', 'f b c d e a'],
  ['draughts', 'x d b'],
  ['backgammon', 'e c b'],
] as const;

const ids: Record<string, string> = {};
const evenings: Tournament[] = [];
let secretary: Page;
let address: string;

async function playEvening(name: string, kind: string, order: string) {
  const groups = order.split(' ').map((group) => [...group].map((letter) => ids[letter]!));
  const placeOf = (id: string | null) => groups.findIndex((group) => group.includes(id!));
  const request = { name, kind, format: 'round-robin', players: groups.flat(), tiebreaks: [] };
  const path = `tournaments/${(await hall.api<Created>('POST', 'tournaments', request)).id}`;
  let cup = await hall.api<Tournament>('GET', path);
  while (cup.status !== 'finished') {
    const open = cup.fixtures.find(({ status }) => status === 'open');
    const [better, worse] = open?.players.toSorted((one, other) => placeOf(one) - placeOf(other)) ?? [];
    const winner = placeOf(better!) === placeOf(worse!) ? null : better;
    cup = await (open
      ? hall.api<Tournament>('PUT', `${path}/fixtures/${open.id}/result`, { winner })
      : hall.api<Tournament>('POST', `${path}/rounds`));
  }
  return cup;
}

/** Each row as "place name total", once the given total is there. */
async function listWith(page: Page, total: string) {
  await page.getByRole('button', { name: `${total}: show the tournaments` }).waitFor();
  const rows = await page.getByRole('table').first().locator('tbody tr').allInnerTexts();
  return rows
    .map((row) => row.split('\t').map((cell) => cell.trim()))
    .map((cells) => `${cells[0]} ${cells[1]} ${cells.at(-1)}`);
}

async function csvFrom(page: Page) {
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'CSV', exact: true }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

async function manageMember(name: string, tab: string, action: string) {
  await secretary.goto('/members/');
  await secretary.getByRole('button', { name: `Manage ${name}` }).click();
  await secretary.getByRole('radio', { name: tab }).check();
  await secretary.getByRole('button', { name: action }).click();
  const question = secretary.getByRole('dialog', { name: /\?$/ });
  await question.getByRole('button', { name: action }).click();
  await question.waitFor({ state: 'detached' });
}

beforeAll(async () => {
  for (const [letter, name] of Object.entries(NAMES)) {
    const details = { born: 'de'.includes(letter) ? `${new Date().getFullYear() - 12}-05-17` : null };
    ids[letter] = (await hall.api<Created>('POST', 'members', { name, details })).id;
  }
  for (const [index, [kind, order]] of EVENINGS.entries())
    evenings.push(await playEvening(`Evening ${index + 1}`, kind, order));
  secretary = await hall.signIn(await hall.addMember('Sara Secretary', 'admin'));
});

test('the secretary sets up a season, and is told why a rule cannot hold', async () => {
  await secretary.goto('/seasons/');
  await secretary.getByText('There are no seasons yet').waitFor();
  await secretary.getByRole('link', { name: 'New season' }).click();
  await secretary.getByLabel('Name', { exact: true }).fill('Club Year');
  await secretary.getByLabel('Tournaments planned').fill('8');
  await secretary.getByLabel('Best results that count').fill('9');
  await secretary.getByLabel('Appearances to qualify').fill('3');
  await secretary.getByLabel('Lists for juniors').check();
  for (const { name } of evenings) await secretary.getByLabel(name).check();
  await secretary.getByRole('button', { name: 'Create season' }).click();
  await secretary.getByText('The best 9 results cannot count in a season of 8 tournaments').waitFor();
  expect(await seriousFindingsInBothThemes(secretary)).toEqual([]);

  await secretary.getByLabel('Best results that count').fill('5');
  await secretary.getByRole('button', { name: 'Create season' }).click();
  expect(await listWith(secretary, '36 for Anna Kovács')).toEqual([
    '1 Ben Ortiz 42',
    '2 Anna Kovács 36',
    '3 Cleo Marsh 31',
    '4 Emil N. 28',
    '5 Dora L. 27',
    '6 Fred Former 26',
    '– Anna Kovach 10',
  ]);
  address = secretary.url();
});

test('a total opens to its evenings, the dropped one marked, and to their games', async () => {
  const phone = await hall.visit(address, PHONE);
  await phone.locator('.recharts-surface').waitFor();
  expect(await sidewaysScroll(phone)).toBe(0);
  expect(await seriousFindingsInBothThemes(phone)).toEqual([]);

  await phone.getByRole('button', { name: '36 for Anna Kovács' }).click();
  const results = phone.getByRole('dialog').locator('summary');
  expect(await results.locator('b, s').allInnerTexts()).toEqual(['10', '8', '7', '6', '5', '3']);
  expect(await results.filter({ hasText: 'Dropped' }).allInnerTexts()).toEqual([expect.stringContaining('Evening 6')]);
  await results.filter({ hasText: 'Place 2, shared by 2' }).click();
  await phone.getByRole('link', { name: 'Lost to Ben Ortiz' }).waitFor();
  expect(await seriousFindingsInBothThemes(phone)).toEqual([]);
  await phone.getByRole('link', { name: 'Drew with Cleo Marsh' }).click();
  await phone.waitForURL(/\/match\/\?id=/);
  await phone.close();
});

test('a merge reapplies the best five, and an erasure takes the name alone', async () => {
  await manageMember(NAMES.a, 'Merge', 'Merge');
  await manageMember(NAMES.f, 'Remove', 'Erase member');

  await secretary.goto(address);
  await secretary.getByRole('rowheader', { name: 'Unnamed player' }).waitFor();
  expect(await listWith(secretary, '41 for Anna Kovács')).toEqual([
    '1 Ben Ortiz 42',
    '2 Anna Kovács 41',
    '3 Cleo Marsh 31',
    '4 Emil N. 28',
    '5 Dora L. 27',
    '6 Unnamed player 26',
  ]);
  const csv = await csvFrom(secretary);
  expect(csv).toContain('2,Anna Kovács,41,7,10,8,7,6,[5],[3],10,\r\n');
  expect(csv).not.toContain('Former');
});

test('the lists are published, and a later correction makes a numbered revision', async () => {
  await secretary.getByRole('button', { name: 'Publish lists' }).click();
  await secretary.getByLabel('The season is over').check();
  await secretary.getByRole('button', { name: 'Publish', exact: true }).click();
  await secretary.getByText('Final list, revision 1').waitFor();

  const { id, fixtures } = evenings[1]!;
  const game = fixtures.find(({ players }) => players.includes(ids.a!) && players.includes(ids.b!))!;
  await hall.api('PUT', `tournaments/${id}/fixtures/${game.id}/result`, { winner: ids.a, reason: 'Reversed' });
  await secretary.getByText('Final list, revision 2').waitFor();
  await secretary.getByText('What changed since revision 1').click();
  await secretary.getByText('Anna Kovács: place 2 with 41 → place 1 with 43').waitFor();

  await secretary.getByLabel('Version').selectOption('Revision 1');
  await secretary.getByText('Revision 2 has replaced it').waitFor();
  expect((await listWith(secretary, '41 for Anna Kovács'))[0]).toBe('1 Ben Ortiz 42');

  await secretary.getByRole('combobox', { name: 'Game' }).selectOption('Chess');
  await secretary.getByLabel('Category').selectOption('Juniors');
  await secretary.getByRole('heading', { name: 'Chess, Juniors' }).waitFor();
  await secretary.getByText('Final list, revision 1').waitFor();
  expect(await listWith(secretary, '19 for Dora L.')).toEqual(['1 Dora L. 19', '2 Emil N. 18']);

  await secretary.getByRole('link', { name: 'Print' }).click();
  await secretary.getByRole('row', { name: '1 Dora L. 6 8 5 19' }).waitFor();
});

test('a tournament’s standings chart the places round by round, and its crosstable is a CSV file', async () => {
  await secretary.goto(`/tournament/?id=${evenings[5]!.id}`);
  await secretary.locator('.recharts-surface').waitFor();
  expect(await secretary.getByRole('link', { name: 'Ben Ortiz' }).getAttribute('href')).toBe(`/player/?id=${ids.b}`);
  await secretary.getByText('Show as a table').click();
  const places = secretary.getByRole('table', { name: 'Places round by round' });
  expect(await places.getByRole('row', { name: 'Anna Kovács' }).innerText()).toMatch(/^Anna Kovács(\t\d){4}\t6$/);
  expect(await seriousFindingsInBothThemes(secretary)).toEqual([]);

  await secretary.getByRole('link', { name: 'Crosstable' }).click();
  expect(await csvFrom(secretary)).toMatch(/\r\n2,2,Ben Ortiz,4(,\d[wb][01]){5}\r\n/);
});
