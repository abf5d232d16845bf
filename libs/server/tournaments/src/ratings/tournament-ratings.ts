import type { MatchRatings } from '@scorebook/contracts';
import type { MatchState, TournamentState } from '@scorebook/domain';

/** What tournaments need to know of ratings. The ratings feature provides it. */
export abstract class TournamentRatings {
  /** The club's whole-point ratings of those who have one, if the tournament is seeded by rating. */
  abstract forSeeding(state: TournamentState, players: readonly string[]): Promise<Map<string, number>>;

  /** What a match does to its players' ratings. The state need not have been committed. */
  abstract ofMatch(state: MatchState): Promise<MatchRatings>;

  /** Those of these matches that the club may not rate, for a reason other than a guest. */
  abstract unratable(matches: readonly string[]): Promise<Set<string>>;
}
