import { chess } from '@scorebook/chess';
import { accuracyFigures, type Analysis, type ReviewFigures } from '@scorebook/review';
import type { Seat } from '@scorebook/games-core';
import type { SeriesFact } from '@scorebook/series';
import { EngineFault, type Assignment, type Dialogue, type Engine } from './engine';
import { stepsOf } from './fact-steps';
import { Notebook } from './notebook';
import { greet, inUci, search, type Search, type UciPosition } from './uci';

/** The engine looks for a move even where the game has just been drawn by repetition. */
const DRAWN: Search = { best: null, line: [], chance: 0.5, pawns: 0 };

/** The plies of a better line that are kept, with its first move. */
const LINE_PLIES = 8;

/** The engine's moves as the record would have them, up to any that is not legal. */
function factsOf(from: ReturnType<typeof chess.start>, moves: readonly string[], chess960: boolean): SeriesFact[] {
  const facts: SeriesFact[] = [];
  let state = from;
  for (const text of moves.slice(0, LINE_PLIES)) {
    const { turn, moves: legal } = chess.view(state, true);
    const found = legal.find((move) => inUci(move, chess960) === text);
    if (!found || turn === null) break;
    const fact: SeriesFact = { type: 'moved', seat: turn, move: found.move };
    facts.push(fact);
    state = chess.evolve(state, fact);
  }
  return facts;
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
    const { best, line, ...evaluation } = repeated ? DRAWN : await search(dialogue, position, depth);
    notebook.evaluate(step, turn ?? 0, evaluation);

    if (fact.type === 'moved' && played !== null && earlier) {
      const advice = earlier.best;
      const [better, ...follows] = factsOf(
        before,
        [advice ?? '', ...(played === advice ? [] : earlier.line)],
        chess960,
      );
      if (!better) throw new EngineFault('garbled', `It advised the illegal move ${advice}.`);
      const loss = played === advice ? 0 : Math.max(0, earlier.chance - (1 - evaluation.chance));
      notebook.grade(step, fact.seat, { decision: 'move', loss }, better, follows);
    }
    earlier = { best, line, ...evaluation };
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
