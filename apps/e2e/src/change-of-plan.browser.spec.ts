import type { Created, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { button, link } from './browser/board';
import { nextStep, rule, setUp } from './browser/console';
import { openHall } from './browser/hall';
import { printOut } from './browser/pdf';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();

const NAMES = ['Anna Kiss', 'Béla Nagy', 'Csilla Tóth', 'Dénes Papp', 'Emma Vass', 'Ferenc Oláh'];

let players: string[];
let page: Page;

/** Starts a tournament of the first so many players. */
async function start(size: number, request: object) {
  const { id } = await hall.api<Created>('POST', 'tournaments', {
    name: 'Cup',
    kind: 'chess',
    players: players.slice(0, size),
    ...request,
  });
  const call = (method: string, path: string, body: object = {}) =>
    hall.api<Tournament>(method, `tournaments/${id}/${path}`, body);
  const result = (fixture: string, body: object) => call('PUT', `fixtures/${fixture}/result`, body);
  /** The better seed wins each open game. */
  async function playOpenGames() {
    const { fixtures } = await hall.api<Tournament>('GET', `tournaments/${id}`);
    for (const each of fixtures.filter(({ status }) => status === 'open'))
      await result(each.id, { winner: players.find((player) => each.players.includes(player)) });
  }
  async function print(sheet: string) {
    await page.goto(`/print/?id=${id}&sheet=${sheet}`);
    return printed();
  }
  await call('POST', 'rounds');
  return { id, call, result, playOpenGames, print };
}

const printed = async () => (await printOut(page)).pages.join().replace(/\s+/g, ' ');

beforeAll(async () => {
  players = await Promise.all(NAMES.map((name) => hall.addMember(name)));
  page = await hall.signIn(await hall.addMember('Ilona Varga', 'arbiter'));
});

test('the set-up keeps its rules through another kind of event, and its rounds go on suiting the field', async () => {
  const id = await setUp(page, NAMES.slice(0, 4), {
    preset: /^Knockout(?! with)/,
    name: 'Evening',
    game: 'Chess',
    async more() {
      await page.getByLabel('Players register and check in').check();
      await page.getByText('More rules', { exact: true }).click();
      await page.getByRole('spinbutton', { name: 'Tables' }).fill('2');
      await page.getByRole('radio', { name: /^Club-night Swiss/ }).check();
    },
  });
  await expectText(main(page), 'To suit the field at the start: 2 as things stand');
  await button(page, 'Edit').click();
  await page.getByRole('checkbox', { name: NAMES[4], exact: true }).check();
  await button(page, 'Save the draft').click();
  await expectText(main(page), 'To suit the field at the start: 3 as things stand');
  expect((await hall.api<Tournament>('GET', `tournaments/${id}`)).rules).toMatchObject({ checkIn: true, tables: 2 });
});

test('a late entry asks before it calls off a match at a table', async () => {
  const cup = await start(3, { format: 'knockout', tables: 1 });
  await cup.playOpenGames();
  await page.goto(`/console/?id=${cup.id}`);
  await page.getByRole('radio', { name: 'Players' }).check();
  await button(page, 'Late entry').click();
  await dialog(page).getByLabel('Name').fill('Dénes');
  await expectText(dialog(page), 'Anna Kiss and Béla Nagy have been called to table 1.');
  expect(await button(page, 'Enter the player').isDisabled()).toBe(true);
  await page.getByLabel('They have not begun').check();
  await button(page, 'Enter the player').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await cup.print('pairings')).toMatch(/1 Semi-final Anna Kiss Dénes Papp/);
});

test('a Swiss that was finished early reopens, and its first table prints as it was published', async () => {
  const swiss = await start(4, { format: 'swiss', rounds: 3 });
  await swiss.playOpenGames();
  await swiss.call('POST', 'finish');
  await page.goto(`/console/?id=${swiss.id}`);
  await button(page, 'Reopen').click();
  await rule(page, 'The hall stays open', 'Reopen');
  await button(nextStep(page), 'Pair round 2').waitFor();

  await swiss.call('POST', 'rounds');
  await swiss.result('r1b1', { winner: null, reason: 'It was a draw' });
  await page.goto(`/tournament/?id=${swiss.id}&tab=standings&after=1&as=published`);
  for (const name of ['CSV', 'Standings (CSV)'])
    expect(await link(page, name).getAttribute('href')).toContain('round=1&as=published');
  await link(page, 'Print').click();
  await page.waitForURL(/print/);
  expect(await printed()).toMatch(/After round 1 · As published then · Revision 1 .* 1 Anna Kiss 1 /);
  await page.getByLabel('Results').selectOption('As corrected');
  await expectText(main(page), /After round 1 · Revision 3 .* Anna Kiss ½/);
});

test('a round robin says who withdrew, on its crosstable and its round lists, in a new revision', async () => {
  const event = await start(6, { format: 'round-robin' });
  await event.playOpenGames();
  await event.call('POST', 'rounds');
  await event.call('PATCH', `entries/${players[5]}`, { status: 'withdrawn' });
  const why = 'Ferenc Oláh withdrew before playing half of their games';
  expect(await event.print('crosstable')).toMatch(new RegExp(`Revision 2.*${why}`));
  expect(await event.print('pairings&round=1')).toMatch(/1–0§ Ferenc Oláh \(Withdrawn\).*§ does not count/);
  expect(await event.print('names')).toContain('Not played: Ferenc Oláh withdrew');
  await page.goto(`/tournament/?id=${event.id}&tab=crosstable`);
  await expectText(main(page), why);
  await page.goto(`/tournament/?id=${event.id}&tab=pairings&round=1`);
  await expectText(main(page), 'Ferenc Oláh withdrew Does not count');
});

test('a backgammon bracket invents no score, explains a kept correction, and names the consolation’s winner', async () => {
  const cup = await start(4, { kind: 'backgammon', format: 'consolation', length: 7 });
  await cup.playOpenGames();
  await cup.result('c1b1', { winner: players[2] });
  await cup.result('r2b1', { winner: null, forfeit: true });
  await cup.result('r1b1', { winner: players[3], reason: 'Wrong winner', dependents: 'keep' });
  expect(await cup.print('bracket')).toMatch(
    /Anna Kiss L†.*Dénes Papp W†.*† result corrected after later matches had begun/,
  );
  expect(await cup.print('standings')).toMatch(
    /2 Anna Kiss Final.*3 Csilla Tóth Consolation winner.*A place stays empty/,
  );
  await page.goto(`/tournament/?id=${cup.id}&tab=standings`);
  await expectText(main(page), 'Csilla Tóth Consolation final Consolation winner');
});
