import { LiveFeed } from './live-feed';

class FakeSource extends EventTarget {
  static opened: FakeSource[] = [];
  closed = false;
  onerror = () => {};

  constructor(readonly url: string) {
    super();
    FakeSource.opened.push(this);
  }

  close() {
    this.closed = true;
  }

  emit(type: string, lastEventId = '') {
    this.dispatchEvent(Object.assign(new Event(type), { data: '{"stream":"match:a"}', lastEventId }));
  }
}

const latest = () => FakeSource.opened.at(-1)!;
const listener = { onState: jest.fn(), onEvent: jest.fn(), onReset: jest.fn() };
let feed: LiveFeed;

beforeEach(() => {
  jest.useFakeTimers().clearAllMocks();
  Object.assign(globalThis, { EventSource: FakeSource });
  FakeSource.opened = [];
  feed = new LiveFeed(undefined, listener);
  feed.open();
  latest().emit('ready');
});

test('after an error it resumes from the last event that it saw', () => {
  latest().emit('message', 'e1:41');
  latest().emit('ping');
  latest().onerror();
  jest.advanceTimersByTime(1000);

  expect(listener.onEvent).toHaveBeenCalledWith({ stream: 'match:a' });
  expect(FakeSource.opened.map(({ url, closed }) => [url, closed])).toEqual([
    ['/api/live?imports=last', true],
    ['/api/live?imports=last&after=e1%3A41', false],
  ]);
});

test('it says offline only when the second attempt fails too, and live again once caught up', () => {
  for (let attempt = 0; attempt < 2; attempt++) {
    latest().onerror();
    jest.advanceTimersByTime(2000);
  }
  latest().emit('ready');
  expect(listener.onState.mock.calls.flat()).toEqual(['live', 'connecting', 'offline', 'live']);
});

test('pings keep a connection, and silence replaces it', () => {
  for (let ping = 0; ping < 5; ping++) {
    jest.advanceTimersByTime(15_000);
    latest().emit('ping');
  }
  expect(FakeSource.opened).toHaveLength(1);
  jest.advanceTimersByTime(37_000);
  expect(FakeSource.opened).toHaveLength(2);
});

test('closing it cancels a pending reconnection', () => {
  latest().onerror();
  feed.close();
  jest.advanceTimersByTime(60_000);
  expect(FakeSource.opened).toHaveLength(1);
});
