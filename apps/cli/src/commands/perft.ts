import { findGame, GAMES } from '@scorebook/games';
import { Wording } from '@scorebook/messages';
import { printLines } from './print-lines';

export interface PerftOptions {
  readonly kind: string;
  readonly variant?: string;
  readonly position?: string;
  readonly depth: string;
}

/** Beyond any published count that one core can reach. */
const DEEPEST = 20;

function fail(message: string, exitCode: number): number {
  process.stderr.write(`${message}\n`);
  return exitCode;
}

/** Prints the number of move sequences, and returns the exit code: 1 for a bad position, 2 for wrong usage. */
export async function runPerft({ kind, variant, position, depth }: PerftOptions): Promise<number> {
  const game = findGame(kind);
  if (!game?.perft) {
    const kinds = GAMES.filter((known) => known.perft).map((known) => known.kind);
    return fail(`Perft counts games without dice. Choose a kind from: ${kinds.join(', ')}.`, 2);
  }
  if (!/^\d+$/.test(depth) || Number(depth) > DEEPEST)
    return fail(`The depth is a whole number from 0 to the limit of ${DEEPEST}.`, 2);
  const english = await Wording.load('en', game.messages);
  const settings = game.settings({ variant });
  if (!settings.ok) return fail(english.format(settings.refusal), 2);

  const nodes = game.perft({ variant, position, depth: Number(depth) });
  if (!nodes.ok) return fail(english.format(nodes.refusal), 1);
  await printLines([String(nodes.value)]);
  return 0;
}
