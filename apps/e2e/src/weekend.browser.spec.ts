import type { Leaderboard, Match, MatchRatings, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { button } from './browser/board';
import { boardLabels, boards, choose, nextStep, playersOf, setUp } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { dialog, eventually, expectText, main } from './browser/reading';

const NAMES = 'Anna Béla Cora Dani Emil Flóra Gábor Hugo Irén Jakab Kata Laci Mira'.split(' ');
const TABLES = 4;
const hall = openHall();

// One weekend, in order: each test goes on from the one before.
let arbiter: Page, id: string;

const tournament = () => hall.api<Tournament>('GET', `tournaments/${id}`);
const openMatches = async () => (await tournament()).fixtures.filter(({ status }) => status === 'open');
const decided = async () => (await tournament()).fixtures.filter(({ result }) => result !== null);

/** Decides the first match of the console's list, once that list has caught up. */
async function decideFirst() {
  const [open, done] = [await openMatches(), await decided()];
  const tables = open.flatMap(({ table }) => table ?? []);
  expect(tables).toHaveLength(Math.min(open.length, TABLES));
  expect(new Set(tables).size).toBe(tables.length);
  expect(new Set(open.flatMap(({ players }) => players)).size).toBe(2 * open.length);

  await eventually(async () => expect(await boards(arbiter).count()).toBe(open.length + done.length));
  await arbiter.locator('[data-unsaved=true]').first().waitFor({ state: 'detached' });
  await boards(arbiter).first().click();
  const row = await boards(arbiter).first().locator('..').innerText();
  const staysHome = row.includes('Consolation') && done.every(({ result }) => result?.type === 'played');
  await arbiter.keyboard.press(staysHome ? '+' : '1');
  await eventually(async () => expect(await decided()).toHaveLength(done.length + 1));
}

beforeAll(async () => {
  for (const name of NAMES) await hall.addMember(name);
  arbiter = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
});

test('13 players are drawn by lot, the byes advance unaided, and four tables are called', async () => {
  id = await setUp(arbiter, NAMES, {
    preset: /^Weekend with consolation/,
    name: 'Lakeside Weekend',
    game: 'Backgammon',
    async more() {
      await arbiter.getByRole('radio', { name: /^By lot/ }).check();
      await arbiter.getByText('More rules', { exact: true }).click();
      await arbiter.getByLabel('Tables').fill(String(TABLES));
      for (const round of ['Round 1', 'Quarter-finals', 'Semi-finals', 'Final'])
        await arbiter.getByRole('combobox', { name: round, exact: true }).selectOption('7');
      await arbiter.getByRole('combobox', { name: 'Consolation', exact: true }).selectOption('5');
    },
  });
  await arbiter.goto(`/console/?id=${id}`);
  await button(arbiter, 'Start').click();
  await button(dialog(arbiter), 'Start').click();

  await expectText(main(arbiter), /7-point match Table 1 .*Table 4 .*Waiting for a table/);
  expect(await arbiter.getByRole('region', { name: 'Result keys' }).innerText()).not.toContain('Draw');
  const { draw, fixtures } = await tournament();
  const byes = fixtures.filter(({ section, bye }) => section === 'main' && bye);
  expect([draw, byes.length, byes.every(({ winner }) => winner !== null)]).toEqual(['lot', 3, true]);
});

test('an online match has no cube at 6–4, and has it back at 6–5', async () => {
  const { matchId, players } = (await openMatches())[0]!;
  const [leader, trailer] = players as [string, string];
  async function act(player: string, action: object) {
    const { version } = await hall.api<Match>('GET', `matches/${matchId}`);
    await hall.api('POST', `matches/${matchId}/actions`, { player, version, action });
  }
  async function win(winner: string, level: number) {
    await act(winner === leader ? trailer : leader, { type: 'resign', level });
    await act(winner, { type: 'accept-resignation', level });
  }

  for (const player of [leader, trailer]) await act(player, { type: 'ready' });
  for (const [winner, level] of [
    [trailer, 2],
    [trailer, 2],
    [leader, 3],
    [leader, 3],
  ] as const)
    await win(winner, level);
  const phone = await hall.signIn(trailer, PHONE);
  await phone.goto(`/match/?id=${matchId}`);
  await phone.getByRole('img', { name: 'No cube in the Crawford game' }).waitFor();
  await expectText(main(arbiter), 'Live at 6–4');

  await win(trailer, 1);
  await phone.getByRole('img', { name: 'Cube at 1, centred' }).waitFor();
  await expectText(main(arbiter), 'Live at 6–5');
  await win(leader, 1);
  await expectText(main(arbiter), /Finished .*7–5/);
  await phone.context().close();
});

test('a table match is suspended at 3–3, resumed, and played out', async () => {
  const [first, second] = playersOf((await boardLabels(arbiter))[0]!);
  async function open(way: string) {
    await button(arbiter, `Open ${first} vs ${second}`).click();
    await choose(dialog(arbiter), way);
  }
  async function submit(label: string, ...score: string[]) {
    for (const [seat, points] of score.entries()) await arbiter.getByRole('spinbutton').nth(seat).fill(points);
    await button(dialog(arbiter), label).click();
    await arbiter.getByRole('dialog').waitFor({ state: 'detached' });
  }

  await open('Adjourn');
  await submit('Adjourn the match', '3', '3');
  await arbiter.reload();
  await expectText(main(arbiter), 'Adjourned at 3–3');

  await open('Resume');
  await submit('Resume the match');
  await open(second);
  await submit(`Record: ${second} won`, '3', '7');
  await expectText(main(arbiter), /Finished .*3–7/);
});

test('the weekend ends after 12 main and 10 consolation matches, one a walkover, with nobody at two tables', async () => {
  while ((await openMatches()).length > 0) await decideFirst();
  await expectText(nextStep(arbiter), 'wins the tournament');

  const results = await decided();
  const lengthsIn = (part: string) => results.filter(({ section }) => section === part).map(({ length }) => length);
  expect(lengthsIn('main')).toEqual(Array(12).fill(7));
  expect(lengthsIn('consolation')).toEqual(Array(10).fill(5));
  expect(results.filter(({ result }) => result?.type === 'forfeit').map(({ section }) => section)).toEqual([
    'consolation',
  ]);
});

test('ratings count the 21 played matches alone, and allow for their length', async () => {
  const { rows } = await hall.api<Leaderboard>('GET', 'ratings/backgammon/standard');
  expect(rows.reduce((sum, { games }) => sum + games, 0)).toBe(2 * 21);

  const results = await decided();
  const shown = async ({ matchId }: (typeof results)[number], text: string | RegExp) => {
    await arbiter.goto(`/match/?id=${matchId}`);
    await expectText(main(arbiter), text);
  };
  await shown(
    results.find(({ result }) => result?.type === 'forfeit')!,
    'Not rated: a forfeit',
  );
  // Two newcomers over 7 points: 4 × 4.93 × √7 × ½.
  await shown(
    results.find(({ section, round, source }) => section === 'main' && round === 1 && source === 'table')!,
    /1526\? \+26/,
  );
  const consolation = results.find(({ section, result }) => section === 'consolation' && result?.type === 'played')!;
  const { changes } = await hall.api<MatchRatings>('GET', `matches/${consolation.matchId}/ratings`);
  expect(changes.map(({ working }) => working.length)).toEqual([5, 5]);
});
