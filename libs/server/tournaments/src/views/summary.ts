import { championOf, traitsOf, type TournamentState } from '@scorebook/domain';
import { currentStandings } from './current-standings';
import type { BareTournament } from './tournament.entity';

/** Null once it is discarded. */
export function summaryOf(state: TournamentState): BareTournament | null {
  const { id, kind, variant, format, status, players, rules, published, createdAt } = state;
  if (status === 'discarded') return null;
  return {
    id,
    kind,
    variant,
    format,
    status,
    playerCount: players.length,
    rounds: traitsOf(state).openEnded ? published : rules.rounds,
    published,
    winner: status === 'finished' ? championOf(state, currentStandings(state)) : null,
    createdAt,
  };
}
