import type {
  ClubTable,
  Leaderboard,
  MatchRatings,
  MemberRatings,
  RatingHistory,
  RatingLists,
  UntimedTournaments,
} from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';

const test = useClub();

const BLITZ = { type: 'increment', seconds: 180, increment: 2 };
const CLASSICAL = { type: 'increment', seconds: 5400, increment: 30 };

const keepApart = (apart: boolean) => test.root.call('PUT', 'ratings/chess/speeds', { apart });

async function ratingsOf(player: string) {
  const { items } = await test.root.get<MemberRatings>(`members/${player}/ratings`);
  return Object.fromEntries(items.map(({ speed = 'overall', rating, games }) => [speed, { rating, games }]));
}

/** One game at a table, which the first player wins. */
async function game(players: string[], clock?: object) {
  const desk = await Desk.start(test, players, { format: 'round-robin', clock });
  const fixture = desk.open[0]!;
  await desk.result(fixture, { winner: players[0] });
  return { desk, fixture };
}

afterEach(() => keepApart(false));

it('leaves the lists as they are until the admin chooses, and again after the choice is taken back', async () => {
  const [a, b] = (await test.members(2)) as [string, string];
  const { fixture } = await game([a, b], BLITZ);
  await game([b, a], CLASSICAL);
  await game([a, b]);
  const everything = async () => ({
    lists: (await test.root.get<RatingLists>('ratings')).items,
    own: await ratingsOf(a),
    match: await test.root.get<MatchRatings>(`matches/${fixture.matchId}/ratings`),
    table: await test.root.get<ClubTable>('table'),
  });
  const before = await everything();
  expect(Object.keys(before.own)).toEqual(['overall']);
  expect(before.table.rows.find(({ player }) => player === a)).toMatchObject({ played: 3 });
  expect(await test.root.refusal('GET', 'ratings/chess/standard?speed=blitz')).toBe('404 speeds-not-apart');

  await keepApart(true);
  const { own, match, table } = await everything();
  expect(own).toEqual({
    overall: before.own.overall,
    blitz: { rating: expect.closeTo(1662.3, 1), games: 1 },
    classical: { rating: expect.closeTo(1337.7, 1), games: 1 },
  });
  expect(match.speed).toBe('blitz');
  expect(table).toEqual(before.table);
  expect(await test.root.get(`matches/${fixture.matchId}/ratings?list=overall`)).toEqual(before.match);
  const history = await test.root.get<RatingHistory>(`members/${a}/ratings/chess/standard?speed=blitz`);
  expect(history.items).toMatchObject([{ match: fixture.matchId }]);

  await keepApart(false);
  expect(await everything()).toEqual(before);
});

it('counts a tournament without a time control by the speed that an official states, corrections included', async () => {
  await keepApart(true);
  const [a, b] = (await test.members(2)) as [string, string];
  const { desk, fixture } = await game([a, b]);
  const state = (speed: string | null) => test.root.call('PUT', desk.path('speed'), { speed });
  const listed = async () =>
    (await test.root.get<UntimedTournaments>('untimed-tournaments')).items.find(({ id }) => id === desk.id);
  expect(await listed()).toMatchObject({ name: 'Event', speed: null, matches: 1 });

  await state('rapid');
  expect(await listed()).toMatchObject({ speed: 'rapid' });
  expect((await ratingsOf(a)).rapid?.rating).toBeGreaterThan(1500);
  await desk.result(fixture, { winner: b, reason: 'Reversed' });
  expect((await ratingsOf(a)).rapid?.rating).toBeLessThan(1500);
  await state('classical');
  expect(Object.keys(await ratingsOf(a)).sort()).toEqual(['classical', 'overall']);
  await state(null);
  expect(Object.keys(await ratingsOf(a))).toEqual(['overall']);
});

it('starts each speed from the starting rating, and seeds by the speed where a player has played it', async () => {
  await keepApart(true);
  const [a, b, c] = (await test.members(3)) as [string, string, string];
  const starts = [a, c].map((player) => ({ player, start: { rating: 1800 } }));
  await test.root.call('POST', 'ratings/chess/standard/starts', { starts });
  await game([a, b], BLITZ);
  await game([b, a], CLASSICAL);
  const { blitz, overall } = await ratingsOf(a);
  expect(blitz!.rating).toBeGreaterThan(1800);
  expect(overall!.rating).toBeLessThan(1800);
  const board = await test.root.get<Leaderboard>('ratings/chess/standard?speed=blitz');
  expect(board.rows.map(({ player }) => player).filter((id) => id === a || id === c)).toEqual([a]);

  const seeds = async (clock?: object) =>
    (await Desk.start(test, [a, c], { format: 'round-robin', draw: 'rating', clock })).cup.entrants;
  expect(await seeds(BLITZ)).toMatchObject([
    { id: a, rating: Math.round(blitz!.rating) },
    { id: c, rating: 1800 },
  ]);
  expect(await seeds()).toMatchObject([{ id: c }, { id: a, rating: Math.round(overall!.rating) }]);
});

it('refuses speeds in backgammon, and a stated speed beside a time control', async () => {
  expect(await test.root.refusal('PUT', 'ratings/backgammon/speeds', { apart: true })).toBe('422 game-has-no-speeds');
  const desk = await Desk.draft(test, 2, { clock: BLITZ });
  expect(await desk.refusal('PUT', 'speed', { speed: 'rapid' })).toBe('422 speed-follows-clock');
});
