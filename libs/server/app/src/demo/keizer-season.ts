import type { Attendance } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { SetAttendance, SetUpTournament } from '@scorebook/server-tournaments';
import type { Club } from '../runtime/club';
import { DemoDriver } from './demo-driver';

const EVENINGS = 5;
const NEWCOMER_JOINS = 3;
const ABSENCES = ['excused', 'club', 'excused', 'unexcused'] as const;

/** A quarter of the players miss each evening, in turn. */
function attendanceAt(round: number, players: readonly string[]): Attendance {
  const missing = players.filter((_, seed) => (seed + round) % 4 === 0);
  return {
    round,
    present: players.filter((player) => !missing.includes(player)),
    absent: [],
    absences: Object.fromEntries(missing.map((player, index) => [player, ABSENCES[(round + index) % 4] ?? 'excused'])),
  };
}

/** Five evenings are played and the sixth is to be paired. The last player joined late. It needs twelve players. */
export async function keizerSeason(club: Club, actor: Actor, players: readonly string[]): Promise<void> {
  const demo = new DemoDriver(club);
  const founders = players.slice(0, -1);
  const ratings = Object.fromEntries(founders.map((player, seed) => [player, 1990 - 48 * seed]));
  const { id } = await club.commands.execute(
    new SetUpTournament(
      { actor },
      { name: 'Thursday Keizer', kind: 'chess', format: 'keizer', players: founders, ratings },
    ),
  );
  for (let round = 1; round <= EVENINGS; round++) {
    const attendance = attendanceAt(round, round < NEWCOMER_JOINS ? founders : players);
    await club.commands.execute(new SetAttendance({ actor }, id, attendance));
    await demo.publish(actor, id);
    await demo.reportRound(actor, id);
  }
}
