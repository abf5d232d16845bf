import type { TournamentState } from '@scorebook/domain';
import { UnitOfWork } from '@scorebook/server-kernel';

/** What merges and the matching of guests need to know of matches. The play feature provides it. */
export abstract class MatchHistory {
  /** The projection to wait for before asking. */
  abstract readonly projection: string;

  /** The opponents of each of these people, one for each match. */
  abstract opponentsOf(ids: readonly string[]): Promise<Map<string, string[]>>;

  /** Each person is given as all their ids. */
  abstract compare(
    survivor: readonly string[],
    duplicate: readonly string[],
  ): Promise<{ haveMet: boolean; duplicateIsPlaying: boolean }>;
}

/** The same for tournaments. The tournaments feature provides it. */
export abstract class TournamentHistory {
  abstract readonly projection: string;

  /** The players of each tournament that has a guest. */
  abstract fieldsWithGuests(): Promise<{ id: string; players: string[] }[]>;

  /** Loads all unfinished tournaments into the unit of work, so that an entry made at the same time is a conflict. */
  abstract enteredBy(unit: UnitOfWork, ids: readonly string[]): Promise<TournamentState[]>;
}
