import type { SheetEntry } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { KeepSheetDraft, SaveSheet } from '@scorebook/server-records';
import type { Club } from '../runtime/club';
import { DemoDriver } from './demo-driver';

function written(moves: string): SheetEntry[] {
  return moves.split(' ').map((text) => ({ type: 'move', text, notation: 'hu' }));
}

/** In Hungarian letters. Black's seventh move cannot be read, and the game goes on from the position after it. */
const SMUDGED: SheetEntry[] = [
  ...written('e4 e5 Hf3 Hc6 Fc4 Hf6 Hg5 d5 exd5 Hxd5 Hxf7 Kxf7 Vf3+ K?8'),
  { type: 'set-up', position: 'r1bq1bkr/ppp3pp/2n5/3np3/2B5/5Q2/PPPP1PPP/RNB1K2R w KQ - 0 8' },
  ...written('Fxd5+ Vxd5 Vxd5+ Fe6 Vxe6#'),
];

/** A chess round at the table: one sheet saved with a flagged move, and one half typed. */
export async function scoreSheets(club: Club, arbiter: Actor, players: string[]): Promise<void> {
  const demo = new DemoDriver(club);
  const id = await demo.startTournament(arbiter, {
    name: 'Classical Quad',
    kind: 'chess',
    format: 'round-robin',
    players: players.slice(0, 4),
  });
  const [saved, begun] = await demo.openFixtures(id, 1);
  const context = { actor: arbiter };
  await club.commands.execute(
    new SaveSheet(context, saved?.matchId ?? '', { sheet: { games: [{ entries: SMUDGED }] } }),
  );
  const sheet = { games: [{ entries: written('d4 d5 c4 e6 Hc3 Hf6 Fg5 Fe7') }] };
  await club.commands.execute(new KeepSheetDraft(context, begun?.matchId ?? '', { sheet, revision: 0 }));
}
