import { BatchSizer } from './batch-sizer';

async function sizesFor(msPerEvent: number[], more = true) {
  let now = 0;
  const sizer = new BatchSizer(true, () => now);
  const sizes: number[] = [];
  for (const cost of msPerEvent)
    await sizer.step(async (size) => {
      sizes.push(size);
      now += size * cost;
      return more;
    });
  return sizes;
}

it('lets a follower that is behind take more light events at once, and fewer as soon as they are heavy', async () => {
  expect(await sizesFor([0.01, 0.01, 0.01, 0.01, 0.01, 1, 1])).toEqual([50, 100, 200, 400, 500, 500, 50]);
});

it('keeps the batches of an idle follower small', async () => {
  expect(await sizesFor([0, 0, 0], false)).toEqual([50, 50, 50]);
});
