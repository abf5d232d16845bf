import { inspectTopic } from './inspect-topic';
import { afterWriting } from './marks';
import type { TopicView } from './topic-view';

const DAY_MS = 86_400_000;
const daysAgo = (days: number) => Date.now() - days * DAY_MS;
/** Ten messages, the first sent a month ago and the last yesterday. */
const mark = { end: 10, first: { offset: 0, at: daysAgo(30) }, last: { offset: 9, at: daysAgo(1) } };

it.each([
  ['a week, which has taken the oldest', 7, 5, false],
  ['a week, yet has lost those of yesterday', 7, 10, true],
  ['ever, yet has lost the oldest', Infinity, 1, true],
  ['an unknown time, and is empty', 0, 10, false],
])('judges a topic that keeps events for %s', async (_, days, start, lost) => {
  const view = { extents: async () => [{ start, end: 10 }], retention: async () => ({ keptMs: days * DAY_MS }) };
  expect('loss' in (await inspectTopic(view as unknown as TopicView, 'e1', [mark]))).toBe(lost);
});

it('notices a topic that was replaced between the look and the write', () => {
  expect(afterWriting(mark, 0, 2, 5)).toBeNull();
  expect(afterWriting(mark, 12, 2, 5)).toEqual({ end: 14, first: mark.first, last: { offset: 13, at: 5 } });
});
