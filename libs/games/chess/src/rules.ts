import { ok, type Result } from '@scorebook/games-core';
import { chooseVariant, type OpeningDeck, type TurnRules } from '@scorebook/series';
import { boardOf, legalMoves } from './board';
import { Diagram } from './diagram';
import { canWin } from './endings/can-win';
import { claim, DEAD, ending, plainEnding } from './endings/endings';
import { hasOnlyPawns, isLocked } from './endings/locked-pawns';
import type { ChessBoard, ChessMove } from './model';
import { formatFen, ORDINARY_START, parseFen } from './notation/fen';
import { legalPlays, passTurn, readMove, type Played } from './notation/read-move';
import { firstPlay, NULL_MOVE, sideToMove, type ChessPlay } from './play';
import { refuse } from './refusals';

const CHESS960_STARTS: OpeningDeck = {
  size: 960,
  at: (number) => ({ number, position: formatFen(firstPlay(Diagram.fromScharnagl(number))), moves: [] }),
};

let standardStart: Result<ChessPlay> | undefined;

function begin(variant: string, position: string | null): Result<ChessPlay> {
  if (variant === 'standard' && position === null) return (standardStart ??= parseFen(ORDINARY_START, false));
  return parseFen(position ?? ORDINARY_START, variant === 'chess960');
}

function requested(request: { readonly variant?: string; readonly position?: string }): Result<ChessPlay> {
  const variant = chooseVariant(chessRules, request.variant);
  return variant.ok ? begin(variant.value, request.position ?? null) : variant;
}

/** A move is judged, applied to see what follows, and applied again as it is recorded. */
let judged: { readonly from: ChessPlay; readonly made: Played } | undefined;

export const chessRules: TurnRules<ChessPlay, ChessBoard, ChessMove> = {
  kind: 'chess',
  rulesVersion: 2,
  seriesRules: { drawnResignation: true, movesBeforeDraw: true, movesBeforeRating: true, scoredConcession: true },
  variants: ['standard', 'chess960'],

  options(_variant, given) {
    const [option] = Object.keys(given);
    return option === undefined ? ok({}) : refuse('chess-has-no-options', { option: option.slice(0, 40) });
  },
  deck: ({ variant, position }) => (variant === 'chess960' && position === null ? CHESS960_STARTS : null),
  begin,

  sideToMove,
  moveNumber: (play) => play.moveNumber,
  legalMoves,
  judge(play, text) {
    const made = readMove(play, text);
    if (!made.ok) return made;
    judged = { from: play, made: made.value };
    return ok(made.value.move);
  },
  apply(play, move) {
    if (judged?.from === play && judged.made.move === move) return judged.made.play;
    const made = move === NULL_MOVE ? passTurn(play) : readMove(play, move);
    if (!made.ok) throw new Error(`The recorded move ${move} cannot be made: ${made.refusal.code}`);
    return made.value.play;
  },

  ending,
  claim,
  canWin: (play, side) => canWin(play, side, ending),

  position: formatFen,
  board: boardOf,

  moves(request) {
    const play = requested(request);
    if (!play.ok) return play;
    return ok(legalPlays(play.value).map((next) => ({ move: next.move, position: formatFen(next.play) })));
  },
  perft(request) {
    const play = requested(request);
    return play.ok ? ok(play.value.diagram.perft(request.depth)) : play;
  },
};

/**
 * In version 1 a locked pawn wall did not end the game. It only made a fallen flag a draw, and only with nothing but
 * kings and pawns on the board.
 */
export const chessRulesV1: typeof chessRules = {
  ...chessRules,
  rulesVersion: 1,
  seriesRules: {},
  ending: plainEnding,
  canWin: (play, side) =>
    canWin(play, side, (at) => plainEnding(at) ?? (hasOnlyPawns(at.diagram) && isLocked(at.diagram) ? DEAD : null)),
};
