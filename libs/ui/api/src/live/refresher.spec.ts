import { QueryClient, QueryObserver, type QueryKey, type QueryMeta } from '@tanstack/react-query';
import { routeQuery } from '../queries/queries';
import { ALL_PLAY, standingsTopics } from '../queries/topics';
import { matchQuery, type ReceivedMatch } from '../resources/matches';
import { sessionQuery } from '../resources/session';
import { tournamentQuery } from '../resources/tournaments';
import { Refresher } from './refresher';

jest.useFakeTimers();

/** A page that shows one match, from a server that takes 100 ms to deliver what it read. */
function watchMatch() {
  const server = { version: 1, reads: 0 };
  const client = new QueryClient();
  const match = matchQuery('a');
  const at = (version: number) => ({ version }) as ReceivedMatch;
  const observer = new QueryObserver(client, {
    ...match,
    queryFn: () => {
      server.reads++;
      return new Promise<ReceivedMatch>((resolve) => setTimeout(resolve, 100, at(server.version)));
    },
  });
  observer.subscribe(() => {});
  const refresher = new Refresher(client);
  return {
    server,
    refresher,
    shown: () => client.getQueryData(match.queryKey),
    answered: (version: number) => client.setQueryData(match.queryKey, at(version)),
    move: () => {
      server.version++;
      refresher.onEventIn('match:a');
    },
  };
}

test('a move made while the page first loads is not missed', async () => {
  const { move, shown } = watchMatch();
  await jest.advanceTimersByTimeAsync(50);
  move();
  await jest.advanceTimersByTimeAsync(1000);
  expect(shown()).toEqual({ version: 2 });
});

test('a burst of moves costs a few reads, and ends on the last', async () => {
  const { move, shown, server } = watchMatch();
  await jest.advanceTimersByTimeAsync(200);
  for (let count = 0; count < 50; count++) {
    move();
    await jest.advanceTimersByTimeAsync(2);
  }
  await jest.advanceTimersByTimeAsync(1000);
  expect(shown()).toEqual({ version: 51 });
  expect(server.reads).toBe(3);
});

test('a slow read does not undo the answer to a later action', async () => {
  const { answered, shown } = watchMatch();
  answered(5);
  await jest.advanceTimersByTimeAsync(200);
  expect(shown()).toEqual({ version: 5 });
});

test("a move does not wait for the pause after a member's event", async () => {
  const { move, refresher, shown } = watchMatch();
  await jest.advanceTimersByTimeAsync(200);
  refresher.onEventIn('member:x');
  await jest.advanceTimersByTimeAsync(200);
  move();
  await jest.advanceTimersByTimeAsync(150);
  expect(shown()).toEqual({ version: 2 });
});

test('a list that follows two categories is read once a second, however busy both are', async () => {
  const client = new QueryClient();
  const queryFn = jest.fn(async () => ({ rows: [] }));
  new QueryObserver(client, { ...routeQuery('GET /table', { follows: ALL_PLAY }), queryFn }).subscribe(() => {});
  await jest.advanceTimersByTimeAsync(10);
  queryFn.mockClear();

  const refresher = new Refresher(client);
  for (let count = 0; count < 25; count++) {
    refresher.onEventIn(`match:${count}`);
    refresher.onEventIn('tournament:t');
    await jest.advanceTimersByTimeAsync(100);
  }
  expect(queryFn).toHaveBeenCalledTimes(3);
});

test.each([
  ['match:a', ['match', 'tournament']],
  ['match:other', ['tournament']],
  ['review:a', ['match']],
  ['tournament:t', ['tournament', 'standings']],
  ['tournament:other', []],
  ['import:i', ['imports']],
  ['season:s', []],
  ['member:m', ['match', 'tournament', 'standings', 'imports', 'session']],
  ['club:settings', ['match', 'tournament', 'standings', 'imports', 'session']],
])('an event in %s makes stale only %j', async (stream, expected) => {
  const client = new QueryClient();
  const queries = Object.entries<{ queryKey: QueryKey; meta?: QueryMeta }>({
    match: matchQuery('a'),
    tournament: tournamentQuery('t'),
    standings: routeQuery('GET /tournaments/{id}/standings', { path: { id: 't' }, follows: standingsTopics('t') }),
    imports: routeQuery('GET /imports', { follows: ['import'] }),
    session: sessionQuery,
  });
  for (const [, { queryKey, meta }] of queries) await client.prefetchQuery({ queryKey, meta, queryFn: () => ({}) });

  new Refresher(client).onEventIn(stream);
  await jest.advanceTimersByTimeAsync(10);
  const stale = queries.filter(([, { queryKey }]) => client.getQueryState(queryKey)?.isInvalidated);
  expect(stale.map(([name]) => name)).toEqual(expected);
});
