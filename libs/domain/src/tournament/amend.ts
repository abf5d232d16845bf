import { ok, type Result } from '@scorebook/games-core';
import type { MatchEvent } from '../match/events';
import { refuse } from '../refusals';
import type { TournamentDecision } from './decision';
import type { Noted, TournamentEvent } from './events';
import { settle } from './settle';
import { openFixtures, type TournamentState } from './state';

export function setUnrated(state: TournamentState, unrated: boolean, { note }: Noted): Result<TournamentEvent[]> {
  if (unrated === (state.unrated ?? false)) return ok([]);
  if (note === null && state.status !== 'draft') return refuse('rating-change-needs-reason');
  return ok([{ type: 'tournament.rating-set', data: { unrated, note } }]);
}

/** For a match that a later file adds, which is not opened in the usual way. */
export function ratingMarks({ unrated }: TournamentState): MatchEvent[] {
  return unrated ? [{ type: 'match.rating-set', data: { unrated } }] : [];
}

/** Open matches are voided. Those that have a result stay on record. */
export function cancelTournament(decision: TournamentDecision, note: string): Result<TournamentEvent[]> {
  const { state } = decision;
  if (state.status === 'draft') return refuse('cancelling-a-draft');
  if (state.cancellation) return refuse('tournament-cancelled');
  for (const fixture of openFixtures(state)) if (!fixture.team?.boards) decision.clear(fixture);
  return ok(decision.record({ type: 'tournament.cancelled', data: { note } }).events);
}

/** Takes a cancellation back. The fixtures that were open get new matches. */
export function reinstateTournament(decision: TournamentDecision): Result<TournamentEvent[]> {
  if (!decision.state.cancellation) return ok([]);
  return ok(settle(decision.record({ type: 'tournament.reinstated', data: { note: null } })));
}

const AFTER_CANCELLING = ['reinstated', 'renamed', 'rating-set', 'request-closed', 'section-set'].map(
  (name) => `tournament.${name}`,
);

/** Nothing that bears on play is recorded in a cancelled tournament. */
export function checkNotCancelled({ cancellation }: TournamentState, { type }: TournamentEvent): Result<null> {
  return cancellation && !AFTER_CANCELLING.includes(type) ? refuse('tournament-cancelled') : ok(null);
}
