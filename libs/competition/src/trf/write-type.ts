import type { TrfTournament } from './model';

/** In words for 092, and as a code for 192. Checkers spell the Dutch system's year differently, and all take it without. */
export function typeOf({ table, schedule }: TrfTournament): readonly [words: string, code: string] {
  if (table.system === 'swiss')
    return schedule === 'custom' ? ['Custom Swiss-System', 'CUSTOM_SWISS'] : ['Swiss-System', 'FIDE_DUTCH'];
  if (schedule === 'custom') return ['Custom Round-Robin', 'CUSTOM_ROUNDROBIN'];
  if (schedule === 'fide-double') return ['Double Round-Robin', 'FIDE_DOUBLEROUNDROBIN'];
  if (schedule === 'berger-double') return ['Berger Double Round-Robin', 'BERGER_DOUBLEROUNDROBIN'];
  return ['Round-Robin', 'BERGER_ROUNDROBIN'];
}
