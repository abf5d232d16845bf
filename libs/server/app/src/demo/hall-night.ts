import type { Actor } from '@scorebook/domain';
import { AskArbiter, RegisterPlayer, ReportResult } from '@scorebook/server-hall';
import { SetUpTournament, TimeRound } from '@scorebook/server-tournaments';
import type { Club } from '../runtime/club';
import { DemoDriver } from './demo-driver';

const MINUTE_MS = 60_000;

/**
 * A blitz evening in its second round: the first player has a report to confirm, another board is disputed, and the
 * last player is late. Next week's evening is open for registration. It needs eight players or more.
 */
export async function hallNight(club: Club, arbiter: Actor, players: readonly string[]): Promise<void> {
  const demo = new DemoDriver(club);
  const evening = { kind: 'chess', format: 'swiss', rounds: 5, lateByes: 1, checkIn: true };
  const create = async (name: string, listed: readonly string[]): Promise<string> =>
    (await club.commands.execute(new SetUpTournament({ actor: arbiter }, { ...evening, name, players: [...listed] })))
      .id;
  const id = await create('Tuesday Blitz', players);
  const as = (player: string | null = null): { actor: Actor } => ({ actor: { id: player ?? '', role: 'player' } });
  const claimWin = (fixture: string, player: string | null = null): Promise<void> =>
    club.commands.execute(new ReportResult(as(player), { id, fixture }, { winner: player }));

  for (const player of players.slice(0, -1))
    await club.commands.execute(new RegisterPlayer(as(player), id, { player, checkedIn: true }));
  await demo.publish(arbiter, id);
  await demo.reportRound(arbiter, id);
  await demo.publish(arbiter, id);
  const inMinutes = (minutes: number): string => new Date(Date.now() + minutes * MINUTE_MS).toISOString();
  await club.commands.execute(
    new TimeRound({ actor: arbiter }, id, { round: 2, startsAt: inMinutes(0), endsAt: inMinutes(20) }),
  );

  const boards = await demo.openFixtures(id);
  const own = boards.find((board) => board.players.includes(players[0] ?? null));
  const disputed = boards.findLast((board) => board !== own);
  if (own)
    await claimWin(
      own.id,
      own.players.find((player) => player !== players[0]),
    );
  if (disputed) for (const player of disputed.players) await claimWin(disputed.id, player);
  await club.commands.execute(new AskArbiter(as(players[2]), id, { type: 'bye', round: 4 }));
  await club.commands.execute(new AskArbiter(as(players.at(-1)), id, { type: 'entry' }));
  await create('Next Tuesday Blitz', players.slice(1, 4));
}
