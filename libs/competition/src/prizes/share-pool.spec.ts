import { sharePool } from './share-pool';

const shared = (cents: number, shares: number[], ...ranks: number[]) =>
  sharePool(
    cents,
    shares,
    ranks.map((rank, index) => ({ player: `p${index}`, rank })),
  ).map((payout) => payout.cents);

it('goes by the places among those who paid, and lets those who are level share', () => {
  expect(shared(10_000, [70, 30], 2, 3, 3, 5, 5)).toEqual([7000, 1500, 1500]);
  expect(shared(10_000, [70, 30], 3, 3, 5)).toEqual([5000, 5000]);
});

it('pays out the whole pool, to the cent and with fewer players than shares', () => {
  expect(shared(1000, [100], 1, 1, 1)).toEqual([334, 333, 333]);
  expect(shared(2000, [70, 30], 4)).toEqual([2000]);
  expect(shared(0, [100])).toEqual([]);
});
