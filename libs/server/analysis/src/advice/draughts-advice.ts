import type { SearchLine } from '@scorebook/draughts-engine';
import { forcedValue, type Advice, type AdvisedLine } from '@scorebook/review';
import type { DraughtsThread } from '../engines/draughts-thread';
import { LONGEST_LINE, type Question } from './question';

function advised({ moves, chance, score, winIn: plies }: SearchLine): AdvisedLine {
  const line = { moves: moves.slice(0, LONGEST_LINE), chance };
  if (plies === null) return { ...line, value: score / 100 };
  const winIn = Math.sign(plies) * Math.ceil(Math.abs(plies) / 2);
  return { ...line, value: forcedValue(winIn), winIn };
}

export async function draughtsAdvice(thread: DraughtsThread, { position, effort, past }: Question): Promise<Advice> {
  const { lines, depth, proven } = await thread.search({
    variant: position.variant,
    position: past?.from ?? position.text,
    moves: past?.moves,
    limits: { depth: effort.depth, milliseconds: effort.milliseconds },
    lines: effort.lines,
  });
  const engine = { name: 'Scorebook', depth, ...(!proven && { unproven: true as const }) };
  return { engine, unit: 'men', lines: lines.map(advised), cube: null };
}
