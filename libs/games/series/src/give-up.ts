import { otherSeat, type Concession, type GameEnded, type Seat } from '@scorebook/games-core';
import { gameEnded } from './advance';
import type { SeriesFact } from './model';
import { evolve, outcomeOf, sideOfSeat, type SeriesState } from './state';
import type { TurnRules } from './turn-rules';

export function resignation<Play>(rules: TurnRules<Play>, state: SeriesState<Play>, seat: Seat): GameEnded {
  const opponent = otherSeat(seat);
  return rules.seriesRules.drawnResignation && !rules.canWin(state.line.end, sideOfSeat(state, opponent))
    ? gameEnded(null, 'resignation-draw')
    : gameEnded(opponent, 'resignation');
}

/**
 * If losing this game would lose the match anyway, conceding counts as resigning it. It is then a draw where a
 * resignation would be.
 */
export function concede<Play>(rules: TurnRules<Play>, state: SeriesState<Play>, seat: Seat): Concession<SeriesFact> {
  if (!state.inPlay) return { facts: [], outcome: null };
  const lost = gameEnded(otherSeat(seat), 'conceded');
  const resigned = resignation(rules, state, seat);
  const ended = resigned.winner === null ? resigned : lost;
  const isResigning = outcomeOf(evolve(rules, state, lost))?.winner === otherSeat(seat);
  const outcome = isResigning ? outcomeOf(evolve(rules, state, ended)) : null;
  return { facts: [{ type: 'resigned', seat }, ended], outcome: outcome?.winner === null ? outcome : null };
}
