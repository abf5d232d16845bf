import type { ChessMove } from '@scorebook/chess';
import { winningChance, type Effort, type Evaluation } from '@scorebook/review';
import { expectIn, type Dialogue } from './engine';

/** For the side to move. */
export interface Search extends Omit<Evaluation, 'fact'> {
  /** Null where there is no legal move. */
  readonly best: string | null;
  /** What it expects after that move. */
  readonly line: readonly string[];
}

export interface UciPosition {
  readonly fen: string;
  /** Played from there, so that the engine knows what would be a repetition. */
  readonly moves: readonly string[];
}

/** The score is for the side to move. */
export interface UciLine {
  readonly depth: number;
  readonly unit: 'cp' | 'mate';
  readonly amount: number;
  readonly moves: readonly string[];
}

const INFO = /^info depth (\d+) .*?(?:multipv (\d+) )?score (cp|mate) (-?\d{1,6}) (\w+bound)?.*?\bpv (.+)$/gm;

export function inUci({ from, to, rook, promotion }: Omit<ChessMove, 'after'>, chess960: boolean): string {
  return `${from}${(chess960 && rook) || to}${promotion ?? ''}`;
}

function positionCommand({ fen, moves }: UciPosition): string {
  return ['position fen', fen, ...(moves.length > 0 ? ['moves', ...moves] : [])].join(' ');
}

/** The engine prints all its lines again and again. This is the last time that it had exact scores for all at one depth. */
export function linesIn(answer: string): UciLine[] {
  const rounds: { lines: UciLine[]; exact: boolean }[] = [];
  for (const [, depth, rank = '1', unit, amount, bound, moves = ''] of answer.matchAll(INFO)) {
    if (rank === '1') rounds.push({ lines: [], exact: true });
    const round = rounds.at(-1);
    if (!round) continue;
    round.lines.push({
      depth: Number(depth),
      unit: unit === 'cp' ? 'cp' : 'mate',
      amount: Number(amount),
      moves: moves.trim().split(' '),
    });
    round.exact &&= !bound && round.lines[0]?.depth === Number(depth);
  }
  return (rounds.findLast(({ exact }) => exact) ?? rounds.at(-1))?.lines ?? [];
}

export async function searchLines(dialogue: Dialogue, position: UciPosition, effort: Effort): Promise<UciLine[]> {
  const go = `go movetime ${effort.milliseconds}${effort.depth === undefined ? '' : ` depth ${effort.depth}`}`;
  const commands = [`setoption name MultiPV value ${effort.lines}`, positionCommand(position), go];
  const answer = await dialogue.ask(commands, /^bestmove /);
  expectIn(answer, / pv /);
  return linesIn(answer);
}

export async function greet(dialogue: Dialogue, chess960: boolean): Promise<{ name: string; version: string }> {
  const [id = ''] = expectIn(await dialogue.ask(['uci'], /^uciok/), /^id name ([ -~]{1,80})/m);
  await dialogue.ask(
    ['setoption name Threads value 1', `setoption name UCI_Chess960 value ${chess960}`, 'ucinewgame', 'isready'],
    /^readyok/,
  );
  const [name = '', ...version] = id.trim().split(' ');
  return { name, version: version.join(' ') };
}

export async function search(dialogue: Dialogue, position: UciPosition, depth: number): Promise<Search> {
  const answer = await dialogue.ask([positionCommand(position), `go depth ${depth}`], /^bestmove /);
  const [move = ''] = expectIn(answer, /^bestmove ((?:[a-h][1-8]){2}[qrbn]?|\(none\)|0000)(?: |$)/m);
  const [unit, amount] = expectIn(answer.slice(answer.lastIndexOf(' score ')), / score (cp|mate) (-?\d{1,6})\b/);
  const [best, value] = [/^[a-h]/.test(move) ? move : null, Number(amount)];
  const [first, ...rest] = linesIn(answer)[0]?.moves ?? [];
  const line = first === best ? rest : [];
  if (unit === 'cp') return { best, line, chance: winningChance(value), pawns: value / 100 };
  return { best, line, chance: winningChance(value > 0 ? Infinity : -Infinity), mate: Math.abs(value) };
}
