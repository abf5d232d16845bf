import type { BoardRules } from '@scorebook/games-core';
import { actions } from './decide';
import { WIN, type SeriesFact, type SeriesSettings, type SeriesView } from './model';
import { evolve, seatOnTurn, start, type SeriesState } from './state';
import type { LegalMove, TurnRules } from './turn-rules';
import { describe, viewOf } from './view';

export function seriesBoardRules<Play, Board, Move extends LegalMove>(
  rules: TurnRules<Play, Board, Move>,
): BoardRules<SeriesSettings, SeriesState<Play>, SeriesFact, SeriesView<Board, Move>> {
  return {
    rulesVersion: rules.rulesVersion,
    scoreScale: WIN,
    start: (settings) => start(rules, settings),
    evolve: (state, fact) => evolve(rules, state, fact),
    changesPosition: ({ type }) => type !== 'draw-offered' && type !== 'draw-declined',
    moverOf: (fact) => (fact.type === 'moved' && !fact.drawn ? fact.seat : null),
    toAct: (state) => seatOnTurn(rules, state),
    actions: (state, seat) => actions(rules, state, seat),
    score: ({ score }) => score,
    position: ({ line }) => rules.position(line.end),
    view: (state, live = false) => viewOf(rules, state, live),
    describe: (before, fact) => describe(rules, before, fact),
  };
}
