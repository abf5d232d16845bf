import type { Game } from '@scorebook/games-core';
import { backgammonBoardRules } from './board-rules';
import { mat } from './formats/mat/format';
import { sgf } from './formats/sgf/format';
import { xg } from './formats/xg/format';
import { listMoves } from './list-moves';
import { toAct } from './match/actions';
import { advance } from './match/advance';
import { decide } from './match/decide';
import { figures } from './match/figures';
import { checkResult, outcomeOf } from './match/scoring';
import { readSettings } from './match/settings';
import { backgammonMessages } from './messages';
import type { BackgammonFact, BackgammonSettings, BackgammonState, BackgammonView } from './model';
import { transcriber } from './sheet/transcriber';

const SECONDS_PER_POINT = 120;
const UNLIMITED_AS_POINTS = 10;

export const backgammon: Game<BackgammonSettings, BackgammonState, BackgammonFact, BackgammonView> = {
  ...backgammonBoardRules,
  kind: 'backgammon',
  hasColours: false,
  ratingSystems: ['fibs'],
  formats: [mat, sgf],
  binaryFormats: [xg],
  transcriber,
  messages: backgammonMessages,
  settings: readSettings,
  rollsDice: true,
  usesChance: () => true,
  advance,
  decide,
  usualReserve: ({ length, gameLimit }) => SECONDS_PER_POINT * (length || gameLimit || UNLIMITED_AS_POINTS),
  onClock: (state) => (state.phase === 'game-over' ? null : toAct(state)),
  timeOut: () => null,
  outcome: outcomeOf,
  checkResult,
  moves: listMoves,
  figures,
};
