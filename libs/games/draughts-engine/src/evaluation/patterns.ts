import { BLACK, WHITE, type Geometry } from '@scorebook/draughts';

/** A window is four files by three ranks, so six dark squares, each without a man or with one of either colour. */
const STATES = 3 ** 6;
const RANKS = 3;
/** By piece. Kings are valued elsewhere. */
const DIGITS = /* @__PURE__ */ Uint8Array.from({ length: 16 }, (_, piece) =>
  piece === WHITE || piece === BLACK ? piece : 0,
);
const WITHOUT_OLDEST_RANK = /* @__PURE__ */ Uint16Array.from({ length: STATES }, (_, state) => (state * 9) % STATES);

/** A state as it looks with the board turned round and the colours exchanged. */
function turned(state: number): number {
  let result = 0;
  for (let rest = state, count = 0; count < 2 * RANKS; count++, rest = Math.floor(rest / 3))
    result = result * 3 + ((3 - (rest % 3)) % 3);
  return result;
}

/** Learnt values of the formations of men, for a board of dark squares with an even size. */
export class Patterns {
  /** The cell of each window in the position that was last scored. */
  readonly seen: Int32Array;
  /** By cell, which is a window and its state, for White. */
  private readonly values: Int16Array;
  /** The two squares of each rank of each strip of four files. */
  private readonly pairs: Uint8Array;
  private readonly size: number;

  constructor({ layout: { size, squares } }: Geometry) {
    const strips = Array.from({ length: size / 2 - 1 }, (_, strip) =>
      squares
        .map((cell, square) => ({ ...cell, square }))
        .filter(({ x }) => x > 2 * strip && x <= 2 * strip + 4)
        .sort((a, b) => a.y - b.y || a.x - b.x),
    );
    this.size = size;
    this.pairs = Uint8Array.from(strips.flat(), ({ square }) => square);
    this.seen = new Int32Array(strips.length * (size - RANKS + 1));
    this.values = new Int16Array(this.seen.length * STATES);
  }

  /** Half of the cells have a weight of their own. The others mirror those. */
  get weightCount(): number {
    return this.values.length / 2;
  }

  mirrorOf(cell: number): number {
    return (this.seen.length - 1 - Math.floor(cell / STATES)) * STATES + turned(cell % STATES);
  }

  load(weights: ArrayLike<number>): void {
    for (let cell = 0; cell < this.weightCount; cell++) this.set(cell, this.mirrorOf(cell), weights[cell] ?? 0);
  }

  set(cell: number, mirror: number, weight: number): void {
    this.values[cell] = Math.round(weight);
    this.values[mirror] = -Math.round(weight);
  }

  /** For White. */
  score(tops: readonly number[]): number {
    const { pairs, values, seen, size } = this;
    let score = 0;
    for (let at = 0, window = 0; at < pairs.length;) {
      for (let rank = 1, state = 0; rank <= size; rank++, at += 2) {
        const left = DIGITS[tops[pairs[at] as number] as number] as number;
        const right = DIGITS[tops[pairs[at + 1] as number] as number] as number;
        state = (WITHOUT_OLDEST_RANK[state] as number) + 3 * left + right;
        if (rank < RANKS) continue;
        const cell = window * STATES + state;
        seen[window++] = cell;
        score += values[cell] as number;
      }
    }
    return score;
  }
}
