import { readFile } from 'node:fs/promises';
import type { Fixture, MatchSummary, Page as Listed, Replay, Standings, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { button, link } from './browser/board';
import { choose, setUp } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { dialog, eventually, expectText, main } from './browser/reading';

const NAMES = 'Anna Béla Cora Dani Emil Flóra Gábor Hugo Irén'.split(' ');
const MOVES = ['32-28', '19-23', '28x19', '14x23', '37-32', '10-14'];
const hall = openHall();

// One season, in order: each test goes on from the one before.
const ids: Record<string, string> = {};
let olga: Page, id: string, late: Fixture;

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const fixtures = async () =>
  (await hall.api<Tournament>('GET', `tournaments/${id}`)).fixtures.filter(({ bye }) => !bye);
const openBetween = async (...names: string[]) =>
  (await fixtures()).filter(
    ({ status, players }) => status === 'open' && names.every((name) => players.includes(ids[name]!)),
  );
const enter = ({ id: fixture }: Fixture, result: object) =>
  hall.api('PUT', `tournaments/${id}/fixtures/${fixture}/result`, result);

async function standingsRow(name: string) {
  await olga.goto(`/tournament/?id=${id}&tab=standings`);
  const table = olga.getByRole('table').first();
  await table.waitFor();
  const cells = async (row: ReturnType<Page['locator']>) =>
    (await row.locator('th, td').allInnerTexts()).map((text) => text.trim());
  const [headings, own] = [await cells(table.locator('thead')), await cells(table.getByRole('row', { name }))];
  return Object.fromEntries(own.map((text, column) => [headings[column], text]));
}

async function reportWin(phone: Page, opponent: string, playedOn: string) {
  await phone.goto('/my-table/');
  await phone
    .getByRole('link', { name: new RegExp(`^${opponent}`) })
    .first()
    .click();
  await expectText(main(phone), `against ${opponent}`);
  await button(phone, 'Report the result').click();
  await choose(dialog(phone), 'Anna (me)');
  await dialog(phone).getByLabel('Played on').fill(playedOn);
  await button(dialog(phone), 'Report: Anna won').click();
  await phone.getByRole('dialog').waitFor({ state: 'detached' });
}

beforeAll(async () => {
  for (const name of NAMES) ids[name] = await hall.addMember(name);
  olga = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
});

test('nine players meet twice: 72 fixtures with balanced colours', async () => {
  id = await setUp(olga, NAMES, {
    preset: /^Season league/,
    name: 'Draughts League',
    game: 'Draughts',
    async more() {
      await olga.getByRole('combobox', { name: 'Variant' }).selectOption('international');
    },
  });
  await olga.goto(`/console/?id=${id}`);
  await button(olga, 'Start').click();
  await button(dialog(olga), 'Start').click();
  await eventually(async () => expect(await openBetween()).toHaveLength(72));
  const all = await fixtures();
  expect(Object.values(ids).map((player) => all.filter(({ players }) => players[0] === player).length)).toEqual(
    Array(9).fill(8),
  );
});

test('a report stands when the opponent confirms or the arbiter approves, and a game can be played online', async () => {
  const anna = await hall.signIn(ids.Anna!, PHONE);
  await reportWin(anna, 'Béla', daysAgo(10));
  expect(await standingsRow('Anna')).toMatchObject({ Points: '0', Played: '0', 'To play': '16' });
  const bela = await hall.signIn(ids.Béla!, PHONE);
  await button(bela, 'Confirm: Anna won').click();

  await reportWin(anna, 'Cora', daysAgo(20));
  await olga.goto(`/console/?id=${id}`);
  await button(olga, 'Approve').click();

  const online = (await openBetween('Anna', 'Dani'))[0]!;
  const act = async (player: string, action: object) => {
    const { version } = await hall.api<{ version: number }>('GET', `matches/${online.matchId}`);
    await hall.api('POST', `matches/${online.matchId}/actions`, { player, version, action });
  };
  for (const [ply, move] of MOVES.entries()) await act(online.players[ply % 2]!, { type: 'move', move });
  await act(ids.Dani!, { type: 'resign' });
  await eventually(async () =>
    expect(await standingsRow('Anna')).toMatchObject({ Points: '6', Played: '3', 'To play': '13' }),
  );
  await Promise.all([anna, bela].map((phone) => phone.context().close()));
});

test('a score sheet typed in weeks later is rated on its playing day, and its PDN gives the same moves again', async () => {
  late = (await openBetween('Anna', 'Emil'))[0]!;
  await olga.goto(`/sheet/?match=${late.matchId}`);
  await olga.locator('input[role="combobox"]').focus();
  for (const move of MOVES) await olga.keyboard.type(`${move}\n`);
  await expectText(main(olga), '10-14');
  await olga.getByRole('combobox', { name: /^(Result|How)/ }).selectOption({ index: 1 });
  await button(olga, 'Save the score sheet').click();
  await dialog(olga).locator('[name=day]').fill(daysAgo(30));
  await button(dialog(olga), 'Save').click();

  const [download] = await Promise.all([
    olga.waitForEvent('download'),
    olga.getByRole('link', { name: /PDN/ }).click(),
  ]);
  // With its id, the club would know the game as its own, and add nothing.
  const pdn = (await readFile(await download.path(), 'utf8'))
    .replace(/\[ScorebookId .*\n/, '')
    .replace(/Anna|Emil/g, 'Guest $&');
  await hall.api('POST', 'imports?filename=again.pdn', Buffer.from(pdn));
  const { items } = await hall.api<Listed<MatchSummary>>('GET', 'matches?phase=over');
  const positions = async (match: string | null) =>
    (await hall.api<Replay>('GET', `matches/${match}/replay`)).frames
      .filter(({ step }) => step?.code === 'move')
      .map(({ position }) => position);
  expect(await positions(late.matchId)).toHaveLength(MOVES.length);
  expect(await positions(items.find(({ origin }) => origin === 'imported')!.id)).toEqual(await positions(late.matchId));

  await olga.goto(`/player/?id=${ids.Anna}`);
  await expectText(
    olga.getByRole('table', { name: 'Rating changes' }),
    /Beat Dani.*Beat Béla.*Beat Cora.*Emil.* (1662|1338)\? [+−]162$/,
  );
});

test('whoever withdraws after 5 of 16 games leaves the standings, and their games stay visible and rated', async () => {
  for (const fixture of (await openBetween('Irén')).slice(0, 5))
    await enter(fixture, { winner: ids.Irén, playedOn: daysAgo(5) });
  const iren = await hall.signIn(ids.Irén!, PHONE);
  await iren.goto('/my-table/');
  await button(iren, 'Withdraw').click();
  await button(dialog(iren), 'Withdraw').click();
  await expectText(main(iren), 'You have withdrawn');

  expect(await standingsRow('Irén')).toEqual({});
  await iren.goto(`/player/?id=${ids.Irén}`);
  await expectText(iren.getByRole('group', { name: 'Ratings' }), 'Provisional, 5 matches');
  await eventually(async () =>
    expect(await iren.getByRole('region', { name: 'Matches' }).getByRole('link').count()).toBe(5),
  );
  await iren.context().close();
});

test('an overdue fixture is forfeited by both, and the other 56 yield 112 points less 2', async () => {
  const [overdue, ...others] = await openBetween();
  for (const [index, fixture] of others.entries())
    await enter(fixture, { winner: [...fixture.players, null][index % 3] });
  await hall.api('PATCH', `tournaments/${id}/fixtures/${overdue!.id}`, { deadline: daysAgo(2) });
  await olga.goto(`/console/?id=${id}`);
  await button(olga, 'Forfeit or result').click();
  await choose(dialog(olga), 'Both forfeited');
  await dialog(olga).locator('[type=submit]').click();
  await eventually(async () => expect(await openBetween()).toEqual([]));

  const { rows } = await hall.api<Standings>('GET', `tournaments/${id}/standings`);
  expect([rows.length, rows.reduce((sum, { points }) => sum + points, 0)]).toEqual([8, 110]);
  await olga.goto('/table/');
  await link(olga, 'Irén').waitFor();
});
