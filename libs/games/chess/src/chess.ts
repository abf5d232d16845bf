import { seriesGame, type SeriesGame } from '@scorebook/series';
import type { ChessBoard, ChessMove } from './model';
import { hungarianNotation } from './notation/hungarian';
import { pgn } from './pgn/format';
import type { ChessPlay } from './play';
import { chessRules } from './rules';

export const chess: SeriesGame<ChessPlay, ChessBoard, ChessMove> = /* @__PURE__ */ seriesGame(chessRules, [pgn], {
  hu: hungarianNotation,
});
