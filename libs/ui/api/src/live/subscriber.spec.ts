import type { ReadyNotice, Topic } from '@scorebook/contracts';
import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { routeKey } from '../queries/queries';
import { ALL_PLAY } from '../queries/topics';
import { viewQuery } from '../queries/views';
import { streamListeners } from './stream-events';
import { Subscriber } from './subscriber';

jest.useFakeTimers();
afterEach(() => streamListeners.clear());

const pass = (milliseconds: number) => jest.advanceTimersByTimeAsync(milliseconds);

/** A page with one query, from a server that takes 100 ms to deliver what it read. */
function page(...follows: Topic[]) {
  const server = { position: 1, reads: 0 };
  const client = new QueryClient();
  const queryKey = routeKey('GET /table', {}, 'test');
  const queryFn = () => {
    server.reads++;
    return new Promise((resolve) => setTimeout(resolve, 100, server.position));
  };
  new QueryObserver(client, { queryKey, queryFn, meta: { follows } }).subscribe(() => {});
  const subscriber = new Subscriber(client, 'anna');
  subscriber.survey(false);
  return {
    client,
    server,
    subscriber,
    shown: () => client.getQueryData(queryKey),
    change: (topic: Topic) => subscriber.take({ type: 'changed', topic, position: ++server.position, followers: 1 }),
    ready: (topics: ReadyNotice['topics'], other: Partial<ReadyNotice> = {}) =>
      subscriber.take({ type: 'ready', epoch: 'e', position: server.position, viewer: 'anna', topics, ...other }),
  };
}

test('a change made while the page first loads is not missed', async () => {
  const { change, shown } = page('match:a');
  await pass(50);
  change('match:a');
  await pass(1000);
  expect(shown()).toBe(2);
});

test('a burst of changes costs a few reads, and ends on the last', async () => {
  const { change, shown, server } = page(...ALL_PLAY);
  await pass(200);
  for (let count = 0; count < 25; count++) {
    change('match');
    change('tournament');
    await pass(10);
  }
  await pass(1000);
  expect(shown()).toBe(51);
  expect(server.reads).toBe(3);
});

test.each<[Topic, number]>([
  ['tournament:t', 2],
  ['club', 2],
  ['tournament:other', 1],
  ['match', 1],
])('after a change of %s, a tournament’s query has been read %d times', async (topic, reads) => {
  const { change, server } = page('tournament:t');
  await pass(200);
  change(topic);
  await pass(1000);
  expect(server.reads).toBe(reads);
});

test('a new stream makes the page read again only if it has missed something', async () => {
  const { ready, server } = page('season');
  ready({ club: 0, season: 0 });
  await pass(1000);
  server.reads = 0;
  server.position = 9;
  ready({ club: 0, season: 1 });
  await pass(1000);
  expect(server.reads).toBe(0);
  ready({ club: 0, season: 10 });
  await pass(1000);
  expect(server.reads).toBe(1);
});

test('a tab that opened in the background catches up when it is shown, whatever it overheard', async () => {
  const { subscriber, ready, server, shown } = page('season');
  expect(subscriber.survey(true)).toEqual({ topics: [], views: [] });
  await pass(200);
  server.position = 5;
  ready({ club: 0, season: 5 });
  subscriber.survey(false);
  ready({ club: 0, season: 5 });
  await pass(1000);
  expect(shown()).toBe(5);
});

test('a hidden board keeps its match, and is told of a gap only after one', () => {
  const board = { onEvents: jest.fn(), onGap: jest.fn() };
  streamListeners.set(board, 'match:a');
  const { subscriber, ready, change } = page('season');
  expect(subscriber.survey(true).topics).toEqual(['club', 'match:a']);
  ready({ 'match:a': 1 });
  change('match:a');
  ready({ 'match:a': 2 });
  expect(board.onGap).toHaveBeenCalledTimes(1);
  ready({ 'match:a': 3 });
  expect(board.onGap).toHaveBeenCalledTimes(2);
});

test('history is read once it has fallen quiet', async () => {
  const { change, server } = page('history');
  for (let count = 0; count < 20; count++) await pass(500).then(() => change('history'));
  expect(server.reads).toBe(1);
  await pass(6000);
  expect(server.reads).toBe(2);
});

test('a view keeps the later of two values, and never shows another member’s', async () => {
  const { client, subscriber, ready } = page();
  const tables = viewQuery('GET /hall/tables', {}, 'tables', 'anna');
  new QueryObserver(client, { ...tables, queryFn: async () => ({ position: 5, items: [] }) }).subscribe(() => {});
  subscriber.survey(false);
  await pass(10);
  function positionAfter(position: number) {
    subscriber.take({ type: 'view', name: 'tables', position, value: { items: [] } });
    return client.getQueryData(tables.queryKey)?.position;
  }
  ready({});
  expect(positionAfter(4)).toBe(5);
  expect(positionAfter(6)).toBe(6);
  ready({}, { viewer: 'bence' });
  expect(positionAfter(7)).toBe(6);
});
