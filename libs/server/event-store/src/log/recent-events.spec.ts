import type { StoredEvent } from './events';
import { RecentEvents } from './recent-events';

const rowsAt = (positions: number[], body = '') => positions.map((position) => ({ position, body, hash: '' }));
const newMemory = () => new RecentEvents(({ position }) => ({ position }) as StoredEvent);
const after = (recent: RecentEvents, start: number) => recent.after(start, 9).map(({ position }) => position);

it('forgets the oldest events when it is full', () => {
  const recent = newMemory();
  recent.add(rowsAt([1, 2, 3, 4], 'x'.repeat(1_500_000)));
  expect([after(recent, 0), after(recent, 1), after(recent, 2)]).toEqual([[], [], [3, 4]]);
});

it('never gives events across a gap', () => {
  const recent = newMemory();
  recent.add(rowsAt([1, 2, 5, 6]));
  recent.add(rowsAt([3, 6, 7]));
  expect([after(recent, 0), after(recent, 2), after(recent, 4)]).toEqual([[], [], [5, 6, 7]]);
});
