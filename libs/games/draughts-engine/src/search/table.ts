import { DECIDED } from './scores';

export const AT_LEAST = 1;
export const AT_MOST = 2;
export const MISSING = -1;

const ENTRIES = 1 << 19;
/** An entry is the key's second half, its search's stamp, the score, and the move with the depth and bounds. */
const WIDTH = 4;

/** The transposition table. */
export class Table {
  private readonly cells = new Int32Array(ENTRIES * WIDTH);
  private stamp = 0;

  /** Takes no time, since entries with another stamp count as empty. No search so depends on an earlier one. */
  clear(): void {
    this.stamp++;
  }

  find(low: number, high: number): number {
    const entry = (low & (ENTRIES - 1)) * WIDTH;
    return this.cells[entry] === high && this.cells[entry + 1] === this.stamp ? entry : MISSING;
  }

  /** A win is stored by its distance from the position, which may come again at another ply. */
  scoreAt(entry: number, ply: number): number {
    const score = this.cells[entry + 2] ?? 0;
    return score >= DECIDED ? score - ply : score <= -DECIDED ? score + ply : score;
  }

  boundsAt(entry: number): number {
    return (this.cells[entry + 3] ?? 0) & 3;
  }

  depthAt(entry: number): number {
    return ((this.cells[entry + 3] ?? 0) >> 2) & 0xff;
  }

  moveAt(entry: number): number {
    return (this.cells[entry + 3] ?? 0) >> 10;
  }

  store(low: number, high: number, ply: number, depth: number, score: number, bounds: number, move: number): void {
    const { cells, stamp } = this;
    const entry = (low & (ENTRIES - 1)) * WIDTH;
    if (cells[entry + 1] === stamp && this.depthAt(entry) > depth + 2) return;
    cells[entry] = high;
    cells[entry + 1] = stamp;
    cells[entry + 2] = score >= DECIDED ? score + ply : score <= -DECIDED ? score - ply : score;
    cells[entry + 3] = (move << 10) | (depth << 2) | bounds;
  }
}
