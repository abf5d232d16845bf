import type { Game } from '@scorebook/games-core';
import { mat } from './formats/mat/format';
import { sgf } from './formats/sgf/format';
import { xg } from './formats/xg/format';
import { listMoves } from './list-moves';
import { actions, toAct } from './match/actions';
import { advance } from './match/advance';
import { decide } from './match/decide';
import { describeFact } from './match/describe';
import { changesPosition, evolve, start } from './match/evolve';
import { figures } from './match/figures';
import { checkResult, outcomeOf } from './match/scoring';
import { readSettings } from './match/settings';
import { positionOf, viewOf } from './match/view';
import { backgammonMessages } from './messages';
import type { BackgammonFact, BackgammonSettings, BackgammonState, BackgammonView } from './model';
import { transcriber } from './sheet/transcriber';

const SECONDS_PER_POINT = 120;
const UNLIMITED_AS_POINTS = 10;

export const backgammon: Game<BackgammonSettings, BackgammonState, BackgammonFact, BackgammonView> = {
  kind: 'backgammon',
  rulesVersion: 1,
  scoreScale: 1,
  hasColours: false,
  ratingSystems: ['fibs'],
  formats: [mat, sgf],
  binaryFormats: [xg],
  transcriber,
  messages: backgammonMessages,
  settings: readSettings,
  usesChance: () => true,
  start,
  advance,
  toAct,
  actions,
  decide,
  evolve,
  changesPosition,
  usualReserve: ({ length, gameLimit }) => SECONDS_PER_POINT * (length || gameLimit || UNLIMITED_AS_POINTS),
  onClock: (state) => (state.phase === 'game-over' ? null : toAct(state)),
  timeOut: () => null,
  score: (state) => state.score,
  outcome: outcomeOf,
  checkResult,
  position: positionOf,
  view: viewOf,
  describe: describeFact,
  moves: listMoves,
  figures,
};
