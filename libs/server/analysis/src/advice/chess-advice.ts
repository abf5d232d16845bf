import { chessFreePlay, type ChessView } from '@scorebook/chess';
import { forcedValue, winningChance, type Advice, type AdvisedLine } from '@scorebook/review';
import { accepted } from '@scorebook/server-kernel';
import { EngineFault, type Dialogue } from '../engines/engine';
import { greet, inUci, searchLines, type UciLine, type UciPosition } from '../engines/uci';
import { LONGEST_LINE, type Question } from './question';

/** Up to the first move that is not legal. */
function spelled(from: ChessView, moves: readonly string[], chess960: boolean): string[] {
  const line: string[] = [];
  let view = from;
  for (const text of moves.slice(0, LONGEST_LINE)) {
    const move = chessFreePlay.open(view).view.moves.find((each) => inUci(each, chess960) === text)?.move;
    if (move === undefined) break;
    line.push(move);
    view = accepted(chessFreePlay.play(view, move)).view;
  }
  return line;
}

function uciPositionOf({ position: { variant, text }, past }: Question, chess960: boolean): UciPosition {
  if (!past) return { fen: text, moves: [] };
  let view = accepted(chessFreePlay.setUp(variant, past.from));
  const moves = past.moves.map((move) => {
    view = accepted(chessFreePlay.play(view, move)).view;
    return view.board.lastMove ? inUci(view.board.lastMove, chess960) : '0000';
  });
  return { fen: past.from, moves };
}

export async function chessAdvice(dialogue: Dialogue, question: Question): Promise<Advice> {
  const { position, effort } = question;
  const chess960 = position.variant === 'chess960';
  const view = accepted(chessFreePlay.setUp(position.variant, position.text));
  const { name, version } = await greet(dialogue, chess960);
  const found = await searchLines(dialogue, uciPositionOf(question, chess960), effort);

  function advised({ moves: given, unit, amount }: UciLine): AdvisedLine {
    const moves = spelled(view, given, chess960);
    if (moves.length === 0) throw new EngineFault('garbled', `It advised the illegal move ${given[0]}.`);
    if (unit === 'cp') return { moves, chance: winningChance(amount), value: amount / 100 };
    return { moves, chance: Number(amount > 0), value: forcedValue(amount), winIn: amount };
  }

  const engine = { name: `${name} ${version}`.trim(), depth: found[0]?.depth ?? 0 };
  return { engine, unit: 'pawns', lines: found.map(advised), cube: null };
}
