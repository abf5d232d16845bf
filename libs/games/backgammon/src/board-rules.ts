import type { BoardRules } from '@scorebook/games-core';
import { actions, toAct } from './match/actions';
import { describeFact } from './match/describe';
import { changesPosition, evolve, start } from './match/evolve';
import { positionOf, viewOf } from './match/view';
import type { BackgammonFact, BackgammonSettings, BackgammonState, BackgammonView } from './model';

export const backgammonBoardRules: BoardRules<BackgammonSettings, BackgammonState, BackgammonFact, BackgammonView> = {
  rulesVersion: 1,
  scoreScale: 1,
  start,
  evolve,
  changesPosition,
  moverOf: (fact) => (fact.type === 'played' && fact.steps.length > 0 ? fact.seat : null),
  toAct,
  actions,
  score: (state) => state.score,
  position: positionOf,
  view: viewOf,
  describe: describeFact,
};
