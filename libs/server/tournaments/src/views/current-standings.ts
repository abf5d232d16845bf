import { standingsOf, type Standing, type TournamentState } from '@scorebook/domain';

const known = new WeakMap<TournamentState, readonly Standing[]>();

/** Worked out once for each state, however many views show them. */
export function currentStandings(state: TournamentState): readonly Standing[] {
  const standings = known.get(state) ?? standingsOf(state);
  known.set(state, standings);
  return standings;
}
