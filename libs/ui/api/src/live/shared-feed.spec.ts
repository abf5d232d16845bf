import type { Notice, Topic } from '@scorebook/contracts';
import { SharedFeed } from './shared-feed';
import { FakeSource } from './testing/fake-source';

/** Node's own does not go by fake timers. */
class FakeChannel {
  static all: FakeChannel[] = [];
  frozen = false;
  onmessage = (_: { data: unknown }) => {};

  constructor() {
    FakeChannel.all.push(this);
  }

  postMessage(data: unknown) {
    if (this.frozen) return;
    for (const other of FakeChannel.all)
      if (other !== this) setTimeout(() => other.frozen || other.onmessage({ data }));
  }

  close() {
    this.frozen = true;
  }
}

const CHANGE: Notice = { type: 'changed', topic: 'club', position: 2, followers: 1 };
const openStreams = () => FakeSource.opened.filter(({ closed }) => !closed);

function openTab(topic: Topic, hidden = false) {
  const listener = { onState: jest.fn(), onNotice: jest.fn() };
  const feed = new SharedFeed(listener, () => hidden);
  feed.want({ topics: [topic], views: [] });
  return { feed, channel: FakeChannel.all.at(-1)!, ...listener };
}

function openTabs(...topics: Topic[]) {
  return topics.map((topic) => {
    const tab = openTab(topic);
    jest.advanceTimersByTime(100);
    FakeSource.latest.send();
    jest.advanceTimersByTime(10);
    return tab;
  });
}

beforeEach(() => {
  jest.useFakeTimers().clearAllTimers();
  FakeSource.install();
  FakeChannel.all = [];
  Object.assign(globalThis, { BroadcastChannel: FakeChannel });
});

test('tabs that open together end with one stream for all that they show, and each hears it', () => {
  const tabs = [openTab('match:a'), openTab('match:b'), openTab('season')];
  jest.advanceTimersByTime(7000);
  expect(openStreams().map(({ topics }) => topics)).toEqual(['match:a,match:b,season']);
  FakeSource.latest.send(CHANGE);
  jest.advanceTimersByTime(10);
  for (const { onNotice } of tabs) expect(onNotice.mock.calls).toEqual([[CHANGE]]);
});

test('a new tab does not make the others doubt their connection', () => {
  const [first] = openTabs('match:a', 'match:b');
  expect(first!.onState.mock.calls).toEqual([['live']]);
});

test('a leader that is closed is replaced at once', () => {
  openTabs('match:a', 'match:b')[1]!.feed.close();
  jest.advanceTimersByTime(100);
  expect(openStreams().map(({ topics }) => topics)).toEqual(['match:a']);
});

test('a frozen leader is replaced within seconds, and gives up its stream when it wakes', () => {
  const leader = openTabs('match:a', 'match:b')[1]!;
  const stale = FakeSource.latest;
  leader.channel.frozen = true;
  jest.advanceTimersByTime(3100);
  expect(FakeSource.latest.topics).toBe('match:a');

  leader.channel.frozen = false;
  stale.send(CHANGE);
  jest.advanceTimersByTime(100);
  expect(openStreams().map(({ topics }) => topics)).toEqual(['match:a,match:b']);
});

test('a hidden board leaves the stream to a visible tab, but takes it when it is alone', () => {
  const [visible] = openTabs('season');
  openTab('match:a', true);
  jest.advanceTimersByTime(5000);
  expect(FakeSource.opened.map(({ topics }) => topics)).toEqual(['season', 'match:a,season']);
  visible!.feed.close();
  jest.advanceTimersByTime(500);
  expect(openStreams().map(({ topics }) => topics)).toEqual(['match:a']);
});
