import { winningChance, type Evaluation } from '@scorebook/review';
import { expectIn, type Dialogue } from './engine';

/** For the side to move. */
export interface Search extends Omit<Evaluation, 'fact'> {
  /** Null where there is no legal move. */
  readonly best: string | null;
}

export interface UciPosition {
  readonly fen: string;
  /** Played from there, so that the engine knows what would be a repetition. */
  readonly moves: readonly string[];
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

export async function search(dialogue: Dialogue, { fen, moves }: UciPosition, depth: number): Promise<Search> {
  const position = ['position fen', fen, ...(moves.length > 0 ? ['moves', ...moves] : [])].join(' ');
  const answer = await dialogue.ask([position, `go depth ${depth}`], /^bestmove /);
  const [move = ''] = expectIn(answer, /^bestmove ((?:[a-h][1-8]){2}[qrbn]?|\(none\)|0000)(?: |$)/m);
  const [unit, amount] = expectIn(answer.slice(answer.lastIndexOf(' score ')), / score (cp|mate) (-?\d{1,6})\b/);
  const [best, value] = [/^[a-h]/.test(move) ? move : null, Number(amount)];
  if (unit === 'cp') return { best, chance: winningChance(value), pawns: value / 100 };
  return { best, chance: winningChance(value > 0 ? Infinity : -Infinity), mate: Math.abs(value) };
}
