import type { TrfDetails } from '@scorebook/competition';

/** Where and when a tournament is played, and under whom. The federation feature provides it. */
export abstract class EventFacts {
  /** Only what has been announced, which for a lone tournament is nothing. */
  abstract of(tournament: string, name: string): Promise<TrfDetails>;
}
