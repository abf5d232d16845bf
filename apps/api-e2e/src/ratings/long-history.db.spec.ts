import { randomUUID } from 'node:crypto';
import { newCareer, rateGame, ratingOf, type Career } from '@scorebook/competition';
import type { Leaderboard, MemberRatings, RatingHistory } from '@scorebook/contracts';
import { EventStore } from '@scorebook/event-store';
import { EMPTY_STREAM } from '@scorebook/ledger';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';

const test = useClub();
const LIST = 'ratings/chess/standard';

let players: [string, string];
let games: { id: string; day: string; winner: number }[];

/** More results than are rated at once, over 40 months. */
beforeAll(async () => {
  players = (await test.members(2)) as [string, string];
  const store = test.club.app.get(EventStore);
  const model = await test.root.call<{ id: string }>('POST', 'matches', { kind: 'chess', players });
  const [created] = await store.readStream(`match:${model.id}`);
  games = Array.from({ length: 1200 }, (_, n) => ({
    id: randomUUID(),
    day: new Date(Date.UTC(2020, 0, 1 + n)).toISOString().slice(0, 10),
    winner: n % 3 === 0 ? 1 : 0,
  }));
  const writes = games.map(({ id, day, winner }) => ({
    stream: `match:${id}`,
    expected: EMPTY_STREAM,
    events: [
      { type: 'match.created', data: { ...(created!.data as object), players, origin: 'result-only' } },
      { type: 'match.result-entered', data: { winner, score: null, note: null, ownMatch: false, playedOn: day } },
    ],
  }));
  await store.append({ command: randomUUID(), actor: 'system', at: new Date().toISOString(), writes });
  await test.settled();
}, 120_000);

afterEach(() => jest.restoreAllMocks());

/** The first player's rating after each game. */
function expectedHistory() {
  let careers: [Career, Career] = [newCareer('glicko2', null), newCareer('glicko2', null)];
  return games.map(({ day, winner }) => {
    const [own, other] = careers;
    careers = [
      rateGame(own, other, { day, score: 1 - winner, length: 1 }).career,
      rateGame(other, own, { day, score: winner, length: 1 }).career,
    ];
    return ratingOf(careers[0]).rating;
  });
}

const history = (query = '') => test.root.get<RatingHistory>(`members/${players[0]}/${LIST}${query}`);
const ratingsIn = ({ items }: RatingHistory) => items.map(({ rating }) => rating);

async function reverse(index: number) {
  const game = games[index]!;
  game.winner = 1 - game.winner;
  await test.root.call('POST', `matches/${game.id}/rulings`, {
    type: 'award',
    winner: players[game.winner],
    reason: 'Reversed',
  });
  await test.settled();
}

/** Runs `work` once, when the first page of results has been read. */
function afterFirstPage(work: () => Promise<unknown>) {
  const { database } = test.club;
  const transaction = database.transaction.bind(database);
  const spy = jest.spyOn(database, 'transaction').mockImplementation(async (inside, mode) => {
    const value = await transaction(inside, mode);
    if (mode !== 'snapshot') return value;
    spy.mockRestore();
    await work();
    return value;
  });
}

it('takes in a correction to a month that it has just rated again', async () => {
  expect(ratingsIn(await history())).toEqual(expectedHistory());
  await reverse(0);
  afterFirstPage(() => reverse(40));
  expect(ratingsIn(await history())).toEqual(expectedHistory());
});

it('gives the last ratings, marked, only to those who allow it, and seeds by the new ones', async () => {
  const [before, board] = [await history(), await test.root.get<Leaderboard>(LIST)];
  await reverse(0);
  await reverse(games.length - 1);
  let resume = () => {};
  const held = new Promise<void>((resolve) => (resume = resolve));
  afterFirstPage(() => held);

  const [waiting, seeded] = [history(), Desk.start(test, players, { format: 'swiss', rounds: 1, draw: 'rating' })];
  expect(await history('?stale=allow')).toEqual({ ...before, updating: true });
  expect(await test.root.get(`${LIST}?stale=allow`)).toEqual({ ...board, updating: true });
  expect(await test.root.get<MemberRatings>(`members/${players[0]}/ratings?stale=allow`)).toMatchObject({
    updating: true,
    items: [{ rating: ratingsIn(before).at(-1) }],
  });
  resume();

  expect(ratingsIn(await waiting)).toEqual(expectedHistory());
  expect(await history('?stale=allow')).toEqual({ ...(await waiting), updating: false });
  const rating = Math.round(expectedHistory().at(-1)!);
  expect(rating).not.toBe(Math.round(ratingsIn(before).at(-1)!));
  expect((await seeded).cup.entrants).toContainEqual(expect.objectContaining({ id: players[0], rating }));
});

it('rates again after an attempt that failed', async () => {
  await reverse(1);
  jest.spyOn(console, 'error').mockImplementation(() => {});
  afterFirstPage(() => Promise.reject(new Error('The connection broke')));
  expect((await test.root.send('GET', LIST)).status).toBe(500);
  expect(ratingsIn(await history())).toEqual(expectedHistory());
});
