import { chess } from '@scorebook/chess';
import type { ImportReport } from '@scorebook/contracts';
import { fileText, randomMatch } from '../files/random-games';
import { seeded } from '../harness/seeded';
import type { Client } from '../server/rig/client';

const DIFFERENT_GAMES = 200;

/** The same moves come again under other rounds, which makes them other games. */
export function largeFile(games: number): Buffer {
  const dice = seeded(2);
  const played = Array.from({ length: DIFFERENT_GAMES }, () => randomMatch(chess, {}, dice, 40 + dice(90)));
  const sample = played.map((match) => `${fileText(chess, 'pgn', match)}\n`).join('');
  const copies = Array.from({ length: games / DIFFERENT_GAMES }, (_, copy) => `[Round "${copy + 1}.`);
  return Buffer.from(copies.map((round) => sample.replaceAll('[Round "', round)).join(''));
}

/** Gives the seconds that it took. */
export async function importAll(admin: Client, file: Buffer, games: number): Promise<number> {
  const startedAt = performance.now();
  const { added } = await admin.call<ImportReport>('POST', 'imports?filename=large.pgn', file);
  if (added !== games) throw new Error(`${added} of ${games} games were imported.`);
  return (performance.now() - startedAt) / 1000;
}
