import type { TrfTournament } from './model';
import { teamTypeOf } from './teams/write-teams';

/** In words for 092, and as a code for 192. Checkers spell the Dutch system's year differently, and all take it without. */
export function typeOf({ table, schedule, teams }: TrfTournament): readonly [words: string, code: string] {
  if (teams) return teamTypeOf(teams.table, schedule);
  if (table.system === 'swiss')
    return schedule === 'custom' ? ['Custom Swiss-System', 'CUSTOM_SWISS'] : ['Swiss-System', 'FIDE_DUTCH'];
  if (schedule === 'custom') return ['Custom Round-Robin', 'CUSTOM_ROUNDROBIN'];
  if (schedule === 'fide-double') return ['Double Round-Robin', 'FIDE_DOUBLEROUNDROBIN'];
  if (schedule === 'berger-double') return ['Berger Double Round-Robin', 'BERGER_DOUBLEROUNDROBIN'];
  return ['Round-Robin', 'BERGER_ROUNDROBIN'];
}
