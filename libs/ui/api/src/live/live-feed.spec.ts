import { LiveFeed } from './live-feed';
import { FakeSource } from './testing/fake-source';

const listener = { onState: jest.fn(), onNotice: jest.fn() };
let feed: LiveFeed;

beforeEach(() => {
  jest.useFakeTimers().clearAllMocks();
  FakeSource.install();
  feed = new LiveFeed(listener);
  feed.open({ topics: ['club'], views: ['overview'] });
  FakeSource.latest.send();
});

test('it says offline only when the second attempt fails too, and live again once caught up', () => {
  for (let attempt = 0; attempt < 2; attempt++) {
    FakeSource.latest.onerror();
    jest.advanceTimersByTime(2000);
  }
  FakeSource.latest.send();
  expect(listener.onState.mock.calls.flat()).toEqual(['live', 'connecting', 'offline', 'live']);
  expect(FakeSource.latest.url).toBe('/api/live/changes?topics=club&views=overview');
});

test('a view is passed on whole, and its earlier values stay as they were', async () => {
  const name = 'overview';
  FakeSource.latest.send({ type: 'view', name, position: 1, value: { count: 1 } });
  FakeSource.latest.send({ type: 'view', name, position: 2, delta: { count: [1, 2] } });
  FakeSource.latest.send({ type: 'view', name, position: 3 });
  await jest.advanceTimersByTimeAsync(10);
  expect(listener.onNotice.mock.calls.slice(1).map(([{ position, value }]) => [position, value.count])).toEqual([
    [1, 1],
    [2, 2],
    [3, 2],
  ]);
});

test('pings keep a connection, and silence replaces it', () => {
  for (let ping = 0; ping < 5; ping++) {
    jest.advanceTimersByTime(15_000);
    FakeSource.latest.ping();
  }
  expect(FakeSource.opened).toHaveLength(1);
  jest.advanceTimersByTime(37_000);
  expect(FakeSource.opened).toHaveLength(2);
});

test('closing it cancels a pending reconnection', () => {
  FakeSource.latest.onerror();
  feed.close();
  jest.advanceTimersByTime(60_000);
  expect(FakeSource.opened).toHaveLength(1);
});
