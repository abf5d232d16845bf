export interface Payout {
  readonly player: string;
  readonly cents: number;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * Divides a pool among those who can win it, who are given in order of rank. `shares` are by place among them, and
 * players who are level share those of their places. With too few players, the shares that are taken divide the whole.
 */
export function sharePool(
  cents: number,
  shares: readonly number[],
  contenders: readonly { readonly player: string; readonly rank: number }[],
): Payout[] {
  const whole = sum(shares.slice(0, contenders.length));
  const payouts = contenders.flatMap(({ player, rank }) => {
    const [first, last] = [
      contenders.findIndex((each) => each.rank === rank),
      contenders.findLastIndex((each) => each.rank === rank),
    ];
    const share = sum(shares.slice(first, last + 1));
    return share > 0 ? { player, cents: Math.floor((cents * share) / (whole * (last - first + 1))) } : [];
  });
  // The odd cents go one each from the top, so that the payouts add up to the pool.
  const odd = cents - sum(payouts.map((payout) => payout.cents));
  return payouts.map((payout, index) => ({ ...payout, cents: payout.cents + Number(index < odd) }));
}
