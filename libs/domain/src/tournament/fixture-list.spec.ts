import { FixtureList } from './fixture-list';

const fixtures = Array.from({ length: 600 }, (_, index) => ({ id: `f${index}`, done: false }));

it.each([0, 255, 256, 599])('changes or removes fixture %i, and leaves the earlier list as it was', (index) => {
  const id = `f${index}`;
  const before = FixtureList.of(fixtures);
  const changed = before.replace(id, { id, done: true });
  const removed = changed.replace(id, null);

  expect(before.all).toEqual(fixtures);
  expect(changed.all).toEqual(fixtures.with(index, { id, done: true }));
  expect(removed.all).toEqual(fixtures.toSpliced(index, 1));
  expect([before, changed, removed].map((list) => list.find(id)?.done)).toEqual([false, true, undefined]);
  expect(removed.all.map((each) => removed.find(each.id))).toEqual(removed.all);
});

it('tests again only the fixtures near one that has changed, or all for another question', () => {
  const isDone = jest.fn((fixture: { done: boolean }, done: boolean) => fixture.done === done);
  const before = FixtureList.of(fixtures);
  expect(before.where(isDone, true)).toEqual([]);
  isDone.mockClear();

  const after = before.replace('f300', { id: 'f300', done: true });
  expect(after.where(isDone, true)).toEqual([{ id: 'f300', done: true }]);
  expect(isDone.mock.calls.length).toBeLessThan(100);
  expect(after.where(isDone, false)).toHaveLength(599);
  expect(before.some(isDone, true)).toBe(false);
});

it('tells which fixtures have changed, unless any came or went', () => {
  const before = FixtureList.of(fixtures);
  expect(before.replace('f7', { id: 'f7', done: true }).changedSince(before)).toEqual([{ id: 'f7', done: true }]);
  expect(before.replace('f7', null).changedSince(before)).toBeNull();
  expect(FixtureList.of([...fixtures, { id: 'new', done: false }]).changedSince(before)).toBeNull();
});
