import { ok, type Result } from '@scorebook/games-core';
import type { VariantOptions } from '@scorebook/series';
import { quoted, refuse } from '../refusals';
import { variantOf } from '../variants';

const USUAL_DRAW_MOVES = 40;
const MOST_DRAW_MOVES = 500;

/** A form may send every option for every variant, so one that is off, 0 or at its default always passes. */
export function readOptions(
  variant: string,
  given: Readonly<Record<string, unknown>>,
  hasPosition: boolean,
): Result<VariantOptions> {
  const { ballot = false, drawMoves = 0, ...others } = given;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) return refuse('unknown-option', { option: quoted(unknown), known: 'ballot, drawMoves' });

  if (typeof ballot !== 'boolean') return refuse('bad-switch-option', { option: 'ballot' });
  if (ballot && variant !== 'english') return refuse('ballot-needs-english');
  if (ballot && hasPosition) return refuse('ballot-with-position');

  const moves = drawMoves === 0 || drawMoves === false ? USUAL_DRAW_MOVES : drawMoves;
  if (typeof moves !== 'number' || !Number.isInteger(moves) || moves < 0 || moves > MOST_DRAW_MOVES)
    return refuse('bad-number-option', { option: 'drawMoves', most: MOST_DRAW_MOVES });
  if (variantOf(variant).drawRules === 'club') return ok({ drawMoves: moves });
  if (moves !== USUAL_DRAW_MOVES) return refuse('draw-moves-fixed');
  return ok<VariantOptions>(variant === 'english' ? { ballot } : {});
}

export function drawMovesOf({ drawMoves }: VariantOptions): number {
  return typeof drawMoves === 'number' && drawMoves > 0 ? drawMoves : USUAL_DRAW_MOVES;
}
