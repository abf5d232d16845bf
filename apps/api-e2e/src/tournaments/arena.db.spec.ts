import { setTimeout as sleep } from 'node:timers/promises';
import type { ArenaTable, Match, MatchRatings, OwnArena, Standings, Tournament } from '@scorebook/contracts';
import { TestClub, type Client } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const test = new TestClub();
beforeAll(() => test.open());
afterAll(() => test.club.close());

const ARENA = { kind: 'chess', format: 'arena', berserk: true };
const ownIn = ({ id }: Tournament, player: Client) => player.get<OwnArena>(`tournaments/${id}/arena/own`);
const setPlaying = ({ id }: Tournament, player: Client, playing: boolean) =>
  player.call('PUT', `tournaments/${id}/arena/own`, { playing });

async function until<Value>(read: () => Promise<Value | null | undefined | false>): Promise<Value> {
  for (let tries = 0; tries < 600; tries++) {
    const value = await read();
    if (value) return value;
    await sleep(100);
  }
  throw new Error('It did not happen');
}

async function boardOf(arena: Tournament, player: Client) {
  return player.get<Match>(`matches/${await until(async () => (await ownIn(arena, player)).row?.matchId)}`);
}

it('runs an evening: a berserk win, a restart, a late-comer, the end, a correction, ratings and the record', async () => {
  const [anna, bela, cora] = [await test.signedIn(), await test.signedIn(), await test.signedIn()];
  const arena = await test.tournament([anna.id, bela.id], ARENA);
  const { id } = arena;
  const table = () => test.visitor().get<ArenaTable>(`tournaments/${id}/arena`);

  let first = await boardOf(arena, anna);
  expect(first).toMatchObject({ backToBack: true, berserk: [false, false], timeControl: { seconds: 180 } });
  first = await anna.act(first, { type: 'berserk' });
  for (const player of [anna, bela]) first = await player.act(first, { type: 'ready' });
  for (const move of 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6'.split(' '))
    first = await test.root.act(first, { type: 'move', move });
  await setPlaying(arena, bela, false);
  await bela.act(first, { type: 'resign' });
  await setPlaying(arena, cora, true);
  expect(await until(async () => (await ownIn(arena, anna)).row?.games[0])).toMatchObject({ points: 3, bonus: true });

  await test.club.close();
  await test.open(test.location);
  for (const player of [anna, bela, cora]) Object.assign(player, { url: test.url });
  let second = await boardOf(arena, cora);
  expect(second.players.toSorted()).toEqual([anna.id, cora.id].sort());
  expect(await table()).toMatchObject({ playing: 1, waiting: 0, count: 3, over: false });

  for (const player of [anna, cora]) second = await player.act(second, { type: 'ready' });
  await test.root.call('POST', `tournaments/${id}/finish`, {});
  expect(await bela.refusal('PUT', `tournaments/${id}/arena/own`, { playing: true })).toBe('409 arena-over');
  for (const move of ['e4', 'e5']) second = await test.root.act(second, { type: 'move', move });
  await anna.act(second, { type: 'resign' });
  await until(async () => (await test.root.get<Tournament>(`tournaments/${id}`)).status === 'finished');
  expect((await table()).rows.map(({ player, points }) => [player, points])).toEqual([
    [anna.id, 3],
    [bela.id, 0],
    [cora.id, 0],
  ]);
  await test.settled();
  expect(await test.root.get<MatchRatings>(`matches/${second.id}/ratings`)).toMatchObject({ unrated: null });

  await test.root.call('PUT', `tournaments/${id}/fixtures/${arena.fixtures[0]!.id}/result`, {
    winner: bela.id,
    reason: 'Outside help',
  });
  expect((await test.root.get<Standings>(`tournaments/${id}/standings`)).rows[0]).toMatchObject({
    player: bela.id,
    points: 2,
  });
  await soundVerdictOn(await publicExport(test));
});

it('is no way into a tournament of another format', async () => {
  const [cup, player] = [await test.tournament(await test.members(2)), await test.signedIn()];
  expect(await player.refusal('PUT', `tournaments/${cup.id}/arena/own`, { playing: true })).toBe('409 not-an-arena');
  expect(await player.refusal('GET', `tournaments/${cup.id}/arena`)).toBe('409 not-an-arena');
});
