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
