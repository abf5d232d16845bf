import type { GameAction } from '@scorebook/games-core';
import type { Fields } from '../files/lines';

/** The move that a fact records, as a player would post it: a `move`, or the `steps` of a backgammon play. */
export function moveIn({ move, steps }: Fields): GameAction | null {
  if (typeof move === 'string') return { type: 'move', move };
  if (!Array.isArray(steps)) return null;
  return { type: 'move', move: steps.map((step: readonly number[]) => step.join('/')).join(' ') };
}
