import { championOf, personsOf, traitsOf, type TournamentState } from '@scorebook/domain';
import { currentStandings } from './current-standings';
import type { BareTournament } from './tournament.entity';

/** Null once it is discarded. */
export function summaryOf(state: TournamentState): BareTournament | null {
  const { id, kind, variant, format, status, players, rules, published, createdAt } = state;
  if (status === 'discarded') return null;
  const champion = status === 'finished' ? championOf(state, currentStandings(state)) : null;
  const [winner = null, winnersPartner] = champion === null ? [] : personsOf(state, champion);
  return {
    id,
    kind,
    variant,
    format,
    status,
    cancelled: state.cancellation ? true : undefined,
    unrated: state.unrated || undefined,
    doubles: state.partners && true,
    boards: rules.teams?.colours.length,
    congress: state.section?.congress,
    playerCount: players.length,
    rounds: traitsOf(state).openEnded ? published : rules.rounds,
    published,
    winner,
    winnersPartner,
    createdAt,
  };
}
