import { ok, type Result } from '@scorebook/games-core';
import type { Position } from '../board/position';
import { readSquares } from '../board/squares';
import { refuse } from '../refusals';
import { faultOf } from './faults';
import { fits, spell, writtenSquares } from './notation';
import { outcomesOf } from './outcomes';
import { exactRoute, legalRoutes } from './routes';

const CHOICES_LISTED = 8;

/** Gives the recorded spelling of a typed move. */
export function judgeMove(position: Position, text: string): Result<string> {
  const { geometry } = position;
  const names = writtenSquares(text);
  if (!names) {
    const example = geometry.layout.naming === 'numbers' ? '11-15, 7x14x23' : 'c3-d4, c3xe5xg7';
    return refuse('unreadable-draughts-move', { example });
  }
  const path = readSquares(geometry, names);
  if (!path.ok) return path;

  const legal = legalRoutes(position);
  // A single jump has no longer spelling, so it wins over a multiple capture with the same ends.
  const exact = exactRoute(position, legal, path.value);
  const fitting = exact ? [exact] : legal.filter((route) => fits(route, path.value));
  const choices = outcomesOf(position, fitting).map(({ route }) => spell(geometry, route));
  const [move, ...others] = choices;
  if (move === undefined) return faultOf(position, legal, path.value);
  if (others.length === 0) return ok(move);
  const listed = choices.length > CHOICES_LISTED ? [...choices.slice(0, CHOICES_LISTED), '…'] : choices;
  return refuse('ambiguous-capture', { choices: listed.join(', ') });
}
