import type { Chance, Game, GameFact, Refusal } from '@scorebook/games-core';
import type { Fields } from '../files/lines';
import { refuse } from '../refusals';
import { sameJson } from './entries';
import { moveIn } from './moves';

/** A reported game's dice are given, so whatever would be drawn is of no interest. */
const NO_CHANCE: Chance = { dice: () => [2, 1], lot: () => 0 };

/** A file of analysis may pass the turn, and the importer lets it. */
const NULL_MOVE = '--';

/**
 * Why a move from a sheet or a file could not have been made. Only moves are judged, since players at a table may go on
 * past a draw by rule, or use the cube in ways that online play does not offer.
 */
export function whyIllegal(game: Game, play: unknown, fact: GameFact): Refusal | null {
  const fields: Fields = { ...fact };
  const move = moveIn(fields);
  if (!move || move.move === NULL_MOVE) return null;
  const { seat } = fields;
  if (!move.move || (seat !== 0 && seat !== 1) || 'board' in fields) {
    const isForcedPass = game.advance(play, NO_CHANCE).some((due) => sameJson(due, fact));
    return isForcedPass ? null : refuse('not-by-rules').refusal;
  }
  const decided = game.decide(play, seat, move, NO_CHANCE);
  return decided.ok ? null : decided.refusal;
}
