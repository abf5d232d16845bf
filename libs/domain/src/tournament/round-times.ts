import { ok, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import type { TournamentEvent } from './events';
import type { RoundTimes, TournamentState } from './state';

/** Announces when a published round starts and ends. Null takes an announcement back. */
export function timeRound(
  state: TournamentState,
  round: number,
  { startsAt, endsAt }: RoundTimes,
): Result<TournamentEvent[]> {
  const earlier = state.rounds[round];
  if (!earlier || round > state.published) return refuse('round-not-published', { round });
  if (endsAt !== null && (startsAt === null || Date.parse(endsAt) <= Date.parse(startsAt)))
    return refuse('end-before-start');
  const unchanged = earlier.startsAt === startsAt && earlier.endsAt === endsAt;
  return ok(unchanged ? [] : [{ type: 'tournament.round-timed', data: { round, startsAt, endsAt } }]);
}
