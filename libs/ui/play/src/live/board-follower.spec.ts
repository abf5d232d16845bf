import { chessRules } from '@scorebook/chess';
import type { LiveEvent } from '@scorebook/contracts';
import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { BoardFollower } from './board-follower';
import { boardQuery, untilShown } from './board-query';

const fetched = jest.fn<Promise<Response>, []>();
const START = Date.parse('2026-01-01T10:00:00Z');
const settings = { variant: 'standard', length: 1, position: null, options: {} };
const facts = [{ type: 'game-started', game: 1, first: 0, position: null }];
const pass = (ms: number) => jest.advanceTimersByTimeAsync(ms);
const at = (ms: number) => new Date(START + ms).toISOString();

function serve(version: number) {
  const clock = {
    remainingMs: [60_000, 60_000],
    freeMs: 0,
    running: 0,
    paused: null,
    away: [false, false],
    now: at(0),
  };
  const match = { id: 'a', kind: 'chess', players: ['anna', 'bence'], version, settings, clock, games: 1, steps: [] };
  fetched.mockImplementation(async () => Response.json({ match, rulesVersion: chessRules.rulesVersion, facts }));
}

function move(version: number, ms = 0) {
  const pressed = { remainingMs: [57_000, 60_000], freeMs: 0, running: 1 };
  return [
    { version, at: at(ms), type: 'chess.moved', data: { seat: 0, move: 'e4' } },
    { version: version + 1, at: at(ms), type: 'match.clock-pressed', data: pressed },
  ] as LiveEvent[];
}

async function openBoard() {
  const client = new QueryClient({ defaultOptions: { queries: { retry: false } } });
  const observer = new QueryObserver(client, boardQuery('a'));
  const versions = new Set<number>();
  await new Promise((loaded) => observer.subscribe(({ data }) => data && loaded(versions.add(data.match.version))));
  jest.useFakeTimers();
  await observer.refetch();
  fetched.mockClear();
  return {
    client,
    versions,
    follower: new BoardFollower(client, 'a'),
    shown: () => observer.getCurrentResult().data!.match,
  };
}

beforeEach(() => {
  Object.assign(globalThis, { fetch: fetched, location: { origin: 'http://club.test' } });
  serve(5);
});
afterEach(() => jest.useRealTimers());

test('a move is shown together with its clock press, and costs no request', async () => {
  const { follower, shown, versions } = await openBoard();
  for (const event of move(6)) {
    follower.onEvents([event]);
    await pass(2);
  }
  await pass(50);
  expect(shown()).toMatchObject({ toAct: 'bence', clock: { running: 1 } });
  expect(shown().actions).toContainEqual({ type: 'move', move: 'e5' });
  expect([...versions]).toEqual([5, 7]);
  expect(fetched).not.toHaveBeenCalled();
});

test('a clock counts from when it was pressed, however late the event comes', async () => {
  const { follower, shown } = await openBoard();
  await pass(5000);
  follower.onEvents(move(6, 3000));
  await pass(50);
  expect(performance.now() - shown().receivedAt).toBeCloseTo(2050, -1);
});

test('a missing event has the match read again, until the server answers', async () => {
  const { follower, shown } = await openBoard();
  serve(9);
  fetched.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  follower.onEvents(move(8));
  await pass(10_000);
  expect(shown().version).toBe(9);
  expect(fetched).toHaveBeenCalledTimes(2);
});

test('an answer that events have overtaken does not take the board back', async () => {
  const { follower, shown } = await openBoard();
  follower.onEvents(move(6));
  await pass(50);
  follower.onGap();
  await pass(50);
  expect(fetched).toHaveBeenCalledTimes(1);
  expect(shown().version).toBe(7);
});

test("a player's own move is read only if the stream does not bring it", async () => {
  const { client, follower, shown } = await openBoard();
  follower.onEvents(move(6));
  await Promise.all([untilShown(client, { id: 'a', version: 7 }), pass(5000)]);
  expect(fetched).not.toHaveBeenCalled();

  serve(9);
  await Promise.all([untilShown(client, { id: 'a', version: 9 }), pass(5000)]);
  expect(shown().version).toBe(9);
});
