import type { Position } from '../board/position';
import type { DrawCount } from '../model';
import type { Variant } from '../variants';
import { holdsLongDiagonal, materialOf, type Material } from './material';

/** What a move did that cannot be undone. */
export interface Progress {
  readonly captured: boolean;
  readonly crowned: boolean;
  readonly advanced: boolean;
}

/** A count runs for as long as its situation holds, and starts afresh whenever that comes about. */
interface CountRule {
  readonly rule: string;
  /** Null where the match sets the number. */
  readonly moves: number | null;
  /** The count ends with the stronger side's last move, not when both have made theirs. */
  readonly byStrongerSide?: true;
  readonly holds: (material: Material, position: Position) => boolean;
  readonly restartsOn?: (progress: Progress) => boolean;
}

/** By rule of the variant; null for one that is not running. */
export type DrawCounts = readonly (DrawCount | null)[];

function isLoneKing({ weaker }: Material): boolean {
  return weaker.pieces === 1 && weaker.kings === 1;
}

/** It allows fewer pieces too, so that the count keeps running after a capture has started a shorter one. */
function loneKingAgainstAtMost(pieces: number, material: Material): boolean {
  return isLoneKing(material) && material.stronger.kings > 0 && material.stronger.pieces <= pieces;
}

function noProgress(moves: number | null): CountRule {
  return {
    rule: 'no-progress',
    moves,
    holds: () => true,
    restartsOn: ({ captured, crowned, advanced }) => captured || crowned || advanced,
  };
}

function endgame(pieces: number, moves: number): CountRule {
  return { rule: 'endgame', moves, holds: (material) => loneKingAgainstAtMost(pieces, material) };
}

function unchangedMaterial(totals: readonly number[], moves: number): CountRule {
  return {
    rule: 'unchanged-material',
    moves,
    holds: ({ stronger, weaker }) =>
      stronger.kings > 0 && weaker.kings > 0 && totals.includes(stronger.pieces + weaker.pieces),
    restartsOn: ({ captured, crowned }) => captured || crowned,
  };
}

const LONG_DIAGONAL: CountRule = {
  rule: 'long-diagonal',
  moves: 5,
  holds: (material, position) =>
    loneKingAgainstAtMost(3, material) && holdsLongDiagonal(position, material.weaker.colour),
};

const THREE_KINGS: CountRule = {
  rule: 'three-kings',
  moves: 15,
  byStrongerSide: true,
  holds: (material) => isLoneKing(material) && material.stronger.kings >= 3,
};

/** Of two counts that expire together, the one listed first gives its name. */
const COUNT_RULES: Readonly<Record<Variant['drawRules'], readonly CountRule[]>> = {
  wcdf: [noProgress(40)],
  // FMJD Annex 1, article 6.
  fmjd: [endgame(2, 5), LONG_DIAGONAL, endgame(3, 16), noProgress(25)],
  // FMJD Section 64, article 7.2.
  idf: [
    { ...endgame(2, 5), byStrongerSide: true },
    { ...LONG_DIAGONAL, byStrongerSide: true },
    THREE_KINGS,
    unchangedMaterial([4, 5], 30),
    unchangedMaterial([6, 7], 60),
    noProgress(15),
  ],
  club: [noProgress(null)],
};

/** The counts in a position: those of a set-up one, or those that follow from the ones `before` a move. */
export function drawCounts(
  position: Position,
  drawMoves: number,
  before?: { readonly counts: DrawCounts; readonly progress: Progress },
): DrawCounts {
  const material = materialOf(position);
  const { stronger, weaker } = material;
  const strongerIsNext = stronger.pieces > weaker.pieces && stronger.colour === position.turn;
  return COUNT_RULES[position.geometry.variant.drawRules].map((count, index) => {
    if (!count.holds(material, position)) return null;
    const running = before?.counts[index];
    if (running && !count.restartsOn?.(before.progress)) return { ...running, plies: running.plies + 1 };
    const limit = 2 * (count.moves ?? drawMoves) - (count.byStrongerSide && strongerIsNext ? 1 : 0);
    return { rule: count.rule, plies: 0, limit };
  });
}

/** The count that is nearest to its limit. The no-progress count always runs, so it is left out while it is at 0. */
export function nearestCount(counts: DrawCounts): DrawCount | null {
  let nearest: DrawCount | null = null;
  for (const count of counts) {
    if (!count || (count.rule === 'no-progress' && count.plies === 0)) continue;
    if (!nearest || count.limit - count.plies < nearest.limit - nearest.plies) nearest = count;
  }
  return nearest;
}
