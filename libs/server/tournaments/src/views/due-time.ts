import { formatOf, stageView, type TournamentState } from '@scorebook/domain';

/** When the tournament next acts by itself, on the computer's clock. */
export function dueTimeOf(state: TournamentState): number | null {
  const due = state.status === 'running' ? formatOf(state).dueAt?.(stageView(state)) : null;
  // A time without a zone is read as the computer's, whose calendar is the club's.
  return due ? Date.parse('at' in due ? due.at : `${due.day}T00:00`) : null;
}
