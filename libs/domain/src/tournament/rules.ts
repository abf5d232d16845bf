import type { FormatRules } from '@scorebook/formats';
import type { CommonRules } from '@scorebook/formats-core';
import type { TimeControlRequest } from '@scorebook/clocks';
import type { Squad } from './team-events';

export type TournamentRules = CommonRules & FormatRules;

export interface TournamentSetup {
  readonly kind: string;
  readonly variant: string;
  /** The id of the first stage's format, which names those of the later stages. */
  readonly format: string;
  /** The entrants' ids, in seeding order. */
  readonly players: readonly string[];
  /** Of doubles: by player, who makes a pair with them. A pair has its first person's id. */
  readonly partners?: Readonly<Record<string, string>>;
  /** By team, where the entrants are teams. `ratings` then has their players' too. */
  readonly squads?: Readonly<Record<string, Squad>>;
  /** Its matches do not count for ratings. */
  readonly unrated?: boolean;
  readonly ratings: Readonly<Record<string, number>>;
  /** By round; the last also serves for any round after it. */
  readonly lengths: readonly number[];
  readonly draw: 'seeded' | 'rating' | 'lot';
  readonly options: Readonly<Record<string, string | number | boolean>>;
  /** As it was asked for, since a usual reserve depends on each round's length. */
  readonly clock: TimeControlRequest | null;
  readonly rules: TournamentRules;
}
