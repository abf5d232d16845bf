import { chess, type ChessMove } from '@scorebook/chess';
import { accuracyFigures, type Analysis, type ReviewFigures } from '@scorebook/review';
import type { Seat } from '@scorebook/games-core';
import { EngineFault, type Assignment, type Dialogue, type Engine } from './engine';
import { stepsOf } from './fact-steps';
import { Notebook } from './notebook';
import { greet, search, type Search, type UciPosition } from './uci';

/** The engine looks for a move even where the game has just been drawn by repetition. */
const DRAWN: Search = { best: null, chance: 0.5, pawns: 0 };

function inUci({ from, to, rook, promotion }: Omit<ChessMove, 'after'>, chess960: boolean): string {
  return `${from}${(chess960 && rook) || to}${promotion ?? ''}`;
}

/** Nothing before a capture or a pawn's move can be repeated, so the history starts again there. */
function positionAfter(earlier: UciPosition | undefined, move: string | null, fen: string): UciPosition {
  const goesOn = earlier && move !== null && fen.split(' ')[4] !== '0';
  return goesOn ? { fen: earlier.fen, moves: [...earlier.moves, move] } : { fen, moves: [] };
}

async function analyse(dialogue: Dialogue, assignment: Assignment): Promise<Analysis> {
  const { state, games, depth } = assignment;
  const chess960 = state.settings.variant === 'chess960';
  const identity = await greet(dialogue, chess960);
  const notebook = new Notebook('chances', games.length);
  let position: UciPosition | undefined;
  let earlier: Search | undefined;

  for (const step of stepsOf(chess, assignment)) {
    const { fact, next, before, after } = step;
    if (!['game-started', 'set-up', 'moved'].includes(fact.type)) continue;
    const { board, turn, position: fen } = chess.view(after);
    // A null move has no squares, and is passed over like a set-up.
    const played = board.lastMove && inUci(board.lastMove, chess960);
    position = positionAfter(position, played, fen);
    const repeated = next?.type === 'game-ended' && next.repeated !== undefined;
    const { best, ...evaluation } = repeated ? DRAWN : await search(dialogue, position, depth);
    notebook.evaluate(step, turn ?? 0, evaluation);

    if (fact.type === 'moved' && played !== null && earlier) {
      const advice = earlier.best;
      const better = chess.view(before, true).moves.find((move) => inUci(move, chess960) === advice);
      if (!better) throw new EngineFault('garbled', `It advised the illegal move ${advice}.`);
      const loss = played === advice ? 0 : Math.max(0, earlier.chance - (1 - evaluation.chance));
      const instead = { type: 'moved', seat: fact.seat, move: better.move };
      notebook.grade(step, fact.seat, { decision: 'move', loss }, instead);
    }
    earlier = { best, ...evaluation };
  }

  const figuresOf = (seat: Seat): ReviewFigures => accuracyFigures(notebook.decisions[seat].map(({ loss }) => loss));
  return {
    engine: { ...identity, depth },
    measure: notebook.measure,
    figures: [figuresOf(0), figuresOf(1)],
    games: notebook.games,
  };
}

/** The pieces alone, whoever is to move, and alike with the colours or the wings exchanged. */
function positionKey(fen: string): string {
  const [placement = ''] = fen.split(' ');
  const recoloured = placement.replace(/[a-z]/gi, (piece) => (piece < 'a' ? piece.toLowerCase() : piece.toUpperCase()));
  const boards = [placement.split('/'), recoloured.split('/').reverse()];
  const mirrored = boards.map((ranks) => ranks.map((rank) => [...rank].reverse().join('')));
  return [...boards, ...mirrored].map((ranks) => ranks.join('/')).reduce((least, key) => (key < least ? key : least));
}

export const stockfish: Engine = {
  kind: chess.kind,
  name: 'Stockfish',
  command: 'stockfish',
  arguments: [],
  variable: 'SCOREBOOK_STOCKFISH',
  depth: { least: 1, usual: 16, most: 40 },
  positionKey,
  analyse,
};
