import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Standings, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link } from './browser/board';
import { boardLabels, boards, choose, nextStep, pairAndPublish, playersOf, setUp } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { scan } from './browser/qr';
import { dialog, eventually, expectText, main } from './browser/reading';
import { scorebook, scratchDirectory } from './club-process';

const PRESENT = [
  'Anna',
  'Béla',
  'Cora',
  'Dani',
  'Emil',
  'Flóra',
  'Gábor',
  'Hugo',
  'Irén',
  'Jakab',
  'Kata',
  'Leó',
  'Mira',
];
const LISTED = [...PRESENT, 'Nóra', 'Oszkár', 'Petra'];
const hall = openHall();
// Each test goes on from the one before.
let olga: Page, anna: Page, hugo: Page, nora: Page, id: string;

const tournament = () => hall.api<Tournament>('GET', `tournaments/${id}`);
const inbox = () => olga.getByRole('region', { name: /^Waiting for you/ });

async function expectAccessible(page: Page) {
  expect([await seriousFindingsInBothThemes(page), await sidewaysScroll(page)]).toEqual([[], 0]);
}

async function report(phone: Page, winner: string) {
  await phone.getByRole('button', { name: /^(Report the result|That is not right)$/ }).click();
  await dialog(phone).getByRole('radio', { name: winner }).check();
  await button(dialog(phone), `Report: ${winner} won`).click();
  await phone.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Types a result on each board that has none, and waits until they are saved. */
async function typeResults(keys: string) {
  const open = (await boardLabels(olga)).flatMap((label, board) => (/: No result/.test(label) ? board : []));
  await boards(olga).nth(open[0]!).click();
  await olga.keyboard.type(keys.slice(0, open.length));
  await olga.locator('[data-unsaved=true]').first().waitFor({ state: 'detached' });
}

/** The file as it stood when a round was to be paired: the earlier results, and who sits that round out. */
function beforeRound(trf: string, round: number): string {
  return trf.replace(/^001.*/gm, (line) => {
    const cells = line.slice(89).match(/.{1,10}/g) ?? [];
    const earlier = cells.slice(0, round - 1);
    const points = earlier.reduce((sum, cell) => sum + (/[1U]$/.test(cell) ? 1 : /[=H]$/.test(cell) ? 0.5 : 0), 0);
    const absence = /[HZ]$/.test(cells[round - 1] ?? '') ? cells[round - 1] : '';
    return line.slice(0, 80) + points.toFixed(1).padStart(4) + line.slice(84, 89) + earlier.join('') + absence;
  });
}

beforeAll(async () => {
  for (const name of LISTED) await hall.addMember(name);
  await hall.addMember('Zsolt', 'admin');
  olga = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
  id = await setUp(olga, LISTED, {
    preset: /^Club-night Swiss/,
    name: 'Tuesday blitz',
    game: 'Chess',
    more: () => olga.getByLabel('Players register and check in').check(),
  });
});

test('phones sign in from a printed card, or are let in at the desk', async () => {
  await olga.goto('/cards/');
  await button(olga, 'Make 16 cards').click();
  const cardOf = async (name: string) => (await scan(olga.getByRole('img', { name: `Sign-in code of ${name}` })))!;
  [anna, hugo] = [await hall.visit(await cardOf('Anna'), PHONE), await hall.visit(await cardOf('Hugo'), PHONE)];
  await expectAccessible(olga);

  nora = await hall.visit('/', PHONE);
  await link(nora, 'Ask to join').click();
  await nora.getByLabel('Your name').fill('nora');
  await button(nora, 'Ask the desk').click();
  const code = await nora.locator('[data-code]').innerText();
  await expectAccessible(nora);
  await nora.reload();

  // The server is on loopback, so it has to be told what a laptop in a hall would find.
  const address = new URL(olga.url()).origin;
  await olga.route('**/api/hall/address', (route) => route.fulfill({ json: { choices: [address], chosen: null } }));
  await olga.goto('/desk/');
  await button(olga, 'Let in').click();
  await expectText(dialog(olga), `shows ${code}`);
  await choose(dialog(olga), 'Nóra');
  await expectAccessible(olga);
  await button(dialog(olga), 'Let in').click();
  await expectText(main(nora), 'You are on the list');
});

test('13 of 16 check in, and get six boards and a bye', async () => {
  await olga.goto(`/console/?id=${id}`);
  expect(await scan(olga.getByRole('img', { name: 'QR code of the club’s address' }))).toBe(
    `${new URL(olga.url()).origin}/`,
  );
  for (const phone of [anna, hugo]) await button(phone, 'I am here: check in').click();
  for (const name of PRESENT.filter((each) => each !== 'Anna' && each !== 'Hugo')) {
    await olga.getByRole('searchbox').fill(name);
    await olga.keyboard.press('Enter');
  }
  await olga.getByRole('heading', { name: 'Checked in: 13 of 16' }).waitFor();
  await expectAccessible(olga);
  await pairAndPublish(olga, 1);
  expect(await boards(olga).count()).toBe(6);
  await expectText(main(olga), 'Mira has the bye');

  await button(olga, 'Announce the start').click();
  await button(dialog(olga), 'Announce').click();
  await expectText(main(anna), /Round 1 Board 1 (White|Black) against Gábor Starts at/);
});

test('a late-comer is paired with the bye holder in three taps, and no other board changes', async () => {
  const before = await boardLabels(olga);
  await button(nora, 'I am here: ask to play').click();
  await button(inbox(), 'Enter late').click();
  await dialog(olga).locator('[type=submit]').click();
  await expectText(main(nora), /Board 7 .*against Mira/);
  await eventually(async () =>
    expect((await boardLabels(olga)).map(playersOf).flat().slice(12).sort()).toEqual(['Mira', 'Nóra']),
  );
  expect((await boardLabels(olga)).slice(0, 6)).toEqual(before);
});

test('results come by phone, confirmed or approved, and to the desk', async () => {
  const { entrants } = await tournament();
  const mira = await hall.signIn(entrants.find(({ name }) => name === 'Mira')!.id, PHONE);
  await report(nora, 'Nóra');
  await button(mira, 'Confirm: Nóra won').click();
  await expectText(main(nora), 'Round 1: Nóra won');
  await mira.context().close();

  await report(anna, 'Anna');
  await expectText(main(olga), 'Anna reports: Anna won');
  await button(olga, 'Approve').click();
  await expectText(main(anna), 'Round 1: Anna won');

  // Edge case 23.
  const bela = await hall.signIn(entrants.find(({ name }) => name === 'Béla')!.id, PHONE);
  await report(hugo, 'Hugo');
  await button(bela, 'Confirm: Hugo won').waitFor();
  await report(bela, 'Béla');
  await expectText(main(hugo), 'neither counts until the arbiter decides');
  await expectText(inbox(), 'Hugo reports: Hugo won');
  await expectAccessible(olga);
  await button(inbox(), 'Decide').click();
  await choose(dialog(olga), 'Béla');
  await button(dialog(olga), 'Record: Béla won').click();
  await olga.getByRole('dialog').waitFor({ state: 'detached' });
  await expectText(main(hugo), 'Round 1: Béla won');
  await Promise.all([bela.context().close(), nora.context().close()]);
  await typeResults('10=1');
});

test('another joins before round 3, and one leaves after it', async () => {
  await pairAndPublish(olga, 2);
  await typeResults('1=01101');
  await expectText(nextStep(olga), 'Ready for round 3');
  await olga.getByRole('checkbox', { name: /^Oszkár/ }).check();
  await pairAndPublish(olga, 3);

  await link(hugo, 'My standing, byes and the arbiter').click();
  await button(hugo, 'Call the arbiter').click();
  await expectText(inbox(), /Hugo is calling you Board \d/);
  await expectAccessible(hugo);
  await button(inbox(), 'Done').click();
  await inbox().waitFor({ state: 'detached' });
  await typeResults('011=010');
  await button(hugo, 'Withdraw').click();
  await button(dialog(hugo), 'Withdraw').click();
  await expectText(main(hugo), 'You have withdrawn');
  await hugo.context().close();
});

test('the laptop loses power in round 4, and restarts with every acknowledged result', async () => {
  await pairAndPublish(olga, 4);
  await expectText(main(anna), 'Round 4');
  await report(anna, 'Anna');
  await boards(olga).nth(4).click();
  await olga.keyboard.type('10=');
  await olga.locator('[data-unsaved=true]').first().waitFor({ state: 'detached' });
  const { fixtures } = await tournament();
  expect(fixtures.filter(({ round, result }) => round === 4 && result)).toHaveLength(3);

  await hall.outage(() => anna.getByRole('alert').filter({ hasText: /\S/ }).first().waitFor());
  expect((await tournament()).fixtures).toEqual(fixtures);
  for (const page of [olga, anna]) await page.getByRole('banner').getByText('Connected').waitFor({ state: 'attached' });
  await typeResults('1=01');
  await pairAndPublish(olga, 5);
  await typeResults('=101100');
  await expectText(main(anna), 'The tournament is over');
});

test('the evening adds up', async () => {
  const { fixtures, entrants } = await tournament();
  const games = fixtures.filter(({ result }) => result?.type === 'played');
  const { rows } = await hall.api<Standings>('GET', `tournaments/${id}/standings`);
  expect([
    games.length,
    fixtures.filter(({ bye }) => bye).length,
    rows.reduce((sum, { points }) => sum + points, 0),
  ]).toEqual([35, 1, 36.5]);
  expect(entrants.find(({ name }) => name === 'Oszkár')?.byes).toEqual({ 1: 'half' });
  expect(new Set(games.map(({ players }) => players.toSorted().join())).size).toBe(35);
  // FIDE lets a leader's game in the last round break the colour rule.
  const before = await hall.api<Standings>('GET', `tournaments/${id}/standings?round=4`);
  const leads = (player: string | null) => before.rows.some((row) => row.player === player && row.points > 2);
  const bound = games.filter(({ round, players }) => round < 5 || !players.some(leads));
  for (const entrant of entrants) {
    const colours = bound.map(({ players }) => 'WB'[players.indexOf(entrant.id)] ?? '').join('');
    expect(colours).not.toMatch(/WWW|BBB/);
  }
});

test('the TRF file marks round 1 as amended, and pairs to the same rounds again', async () => {
  await olga.goto(`/tournament/?id=${id}`);
  const downloading = olga.waitForEvent('download');
  await olga.getByRole('link', { name: /2026/ }).click();
  const trf = readFileSync(await (await downloading).path(), 'utf8');
  expect(trf.match(/^###.*amended.*$/gim)).toEqual([expect.stringMatching(/round 1/i)]);

  const { fixtures, entrants } = await tournament();
  const startNumber = (player: string | null) => entrants.findIndex((each) => each.id === player) + 1;
  const folder = scratchDirectory();
  const rounds = [2, 3, 4, 5];
  const files = rounds.map((round) => join(folder, `${round}.trf`));
  rounds.forEach((round, index) => writeFileSync(files[index]!, beforeRound(trf, round)));
  const { stdout } = scorebook(['pair', ...files, '--json']);
  rmSync(folder, { recursive: true });
  const played = (round: number) =>
    fixtures.filter((each) => each.round === round).map(({ players }) => players.map(startNumber));
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject(
    rounds.map((round) => ({
      round,
      pairs: played(round).filter(([, black]) => black),
      bye: played(round).find(([, black]) => !black)?.[0] ?? null,
    })),
  );
});
