import type { Actor } from '@scorebook/domain';
import { MakeChallenge } from '@scorebook/server-ladder';
import { EnterResult } from '@scorebook/server-tournaments';
import type { Club } from '../runtime/club';
import { DemoDriver } from './demo-driver';

/** The challenger, the defender and the winner, by their rungs at the start. */
const PLAYED = [
  [5, 3, 5],
  [8, 6, 6],
  [2, 1, 2],
  [7, 4, 7],
  [5, 1, 1],
] as const;

/** Five challenges are played, one is to be played, and one waits for the first player's answer. It needs eight players. */
export async function clubLadder(club: Club, arbiter: Actor, players: readonly string[]): Promise<void> {
  const demo = new DemoDriver(club);
  const id = await demo.startTournament(arbiter, {
    name: 'Backgammon Ladder',
    kind: 'backgammon',
    format: 'ladder',
    players: players.slice(0, 8),
    length: 5,
  });
  const on = (rung: number): string => players[rung - 1] ?? '';
  const challenge = (actor: Actor, challenger: number, defender: number): Promise<unknown> =>
    club.commands.execute(new MakeChallenge({ actor }, id, { players: [on(challenger), on(defender)] }));

  for (const [challenger, defender, winner] of PLAYED) {
    await challenge(arbiter, challenger, defender);
    for (const { id: fixture } of await demo.openFixtures(id))
      await club.commands.execute(new EnterResult({ actor: arbiter }, { id, fixture }, { winner: on(winner) }));
  }
  await challenge(arbiter, 6, 4);
  await challenge({ id: on(3), role: 'player' }, 3, 1);
}
