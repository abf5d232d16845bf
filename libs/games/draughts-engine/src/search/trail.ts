import { endOf, KING, startOf, type DraughtsPlay, type Position, type Route } from '@scorebook/draughts';
import { keyAfter, keyOf } from './keys';

export const LONGEST_LINE = 120;

/** The line that is being searched, with what the draw rules need to know of it. */
export class Trail {
  readonly low = new Int32Array(LONGEST_LINE + 1);
  readonly high = new Int32Array(LONGEST_LINE + 1);
  /** By ply, the plies since the last capture, crowning or man's advance. */
  readonly idle = new Int32Array(LONGEST_LINE + 1);
  readonly idleLimit: number;
  /** By ply, the ply at which a count of an ending runs out. Only those that already run at the root are followed. */
  private readonly expiry = new Int32Array(LONGEST_LINE + 1);
  /** The keys of the positions that have stood twice in the game. */
  private readonly twice = new Set<number>();
  private readonly hasColumns: boolean;

  constructor({ position, past, counts }: DraughtsPlay) {
    this.hasColumns = position.geometry.variant.columns;
    this.low[0] = keyOf(position, 0);
    this.high[0] = keyOf(position, 1);
    this.expiry[0] = 2 * LONGEST_LINE;
    this.idleLimit = 0;
    for (const count of counts) {
      if (!count) continue;
      // An imported game may have gone on past a count.
      const plies = count.plies < count.limit ? count.plies : 0;
      if (count.rule === 'no-progress') [this.idle[0], this.idleLimit] = [plies, count.limit];
      // The king may yet be driven off the long diagonal.
      else if (count.rule !== 'long-diagonal') this.expiry[0] = Math.min(this.expiry[0], count.limit - plies);
    }
    const once = new Set<number>();
    for (let link = past; link; link = link.earlier) {
      const key = keyOf(link.position, 1);
      (once.has(key) ? this.twice : once).add(key);
    }
  }

  /** Notes the move that is made at `ply`. */
  extend(ply: number, before: Position, route: Route, after: Position): void {
    this.low[ply + 1] = keyAfter(this.low[ply] ?? 0, before, route, after, 0);
    this.high[ply + 1] = keyAfter(this.high[ply] ?? 0, before, route, after, 1);
    const from = startOf(route);
    const to = endOf(route);
    const piece = before.tops[from] ?? 0;
    const changesMaterial = route.taken.length > 0 || after.tops[to] !== piece;
    const { shape, squares } = before.geometry.layout;
    const isIdle = piece & KING || (shape === 'all-squares' && squares[from]?.y === squares[to]?.y);
    this.idle[ply + 1] = isIdle && !changesMaterial ? (this.idle[ply] ?? 0) + 1 : 0;
    this.expiry[ply + 1] = changesMaterial ? 2 * LONGEST_LINE : (this.expiry[ply] ?? 0);
  }

  /** Within the line one repetition is enough, since whoever chose it can choose it again. */
  isDrawn(ply: number): boolean {
    const idle = this.idle[ply] ?? 0;
    if (idle >= this.idleLimit || ply >= (this.expiry[ply] ?? 0)) return true;
    // Columns can be taken and taken back.
    if (idle === 0 && !this.hasColumns) return false;
    const key = this.high[ply] ?? 0;
    const first = this.hasColumns ? 0 : Math.max(0, ply - idle);
    for (let earlier = ply - 4; earlier >= first; earlier -= 2) if (this.high[earlier] === key) return true;
    return this.twice.size > 0 && this.twice.has(key);
  }
}
