/** A player's place in a match: the index into its `players`. It stays the same when colours alternate. */
export type Seat = 0 | 1;

export type BySeat<Value> = readonly [Value, Value];

export const SEATS: BySeat<Seat> = [0, 1];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function withSeat<Value>(pair: BySeat<Value>, seat: Seat, value: Value): BySeat<Value> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

/** Null when the score is level. */
export function leader(score: BySeat<number>): Seat | null {
  if (score[0] === score[1]) return null;
  return score[0] > score[1] ? 0 : 1;
}
