import { seriesGame, type SeriesGame } from '@scorebook/series';
import { chessMessages } from './messages';
import type { ChessBoard, ChessMove } from './model';
import { hungarianNotation } from './notation/hungarian';
import { pgn } from './pgn/format';
import type { ChessPlay } from './play';
import { chessRules, chessRulesV1 } from './rules';

export const chess: SeriesGame<ChessPlay, ChessBoard, ChessMove> = /* @__PURE__ */ seriesGame(
  [chessRules, chessRulesV1],
  [pgn],
  chessMessages,
  { hu: hungarianNotation },
);
