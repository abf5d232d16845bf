import type { TieRule } from './rules';

/** How a stage is played. Other code goes by these, and never by a format's id. They are plain data, for the API. */
export interface Traits {
  /** A match opens when those that feed it are decided, and needs a winner. There is no table and no tie-break. */
  readonly bracket: boolean;
  /** Rounds are published one at a time. */
  readonly byRounds: boolean;
  /** Each round is paired from the results so far, so there are drafts, requested byes and no-shows. */
  readonly paired: boolean;
  /** The number of rounds is only a limit. */
  readonly openEnded: boolean;
  /** All fixtures open at the start, and their players agree when to meet. */
  readonly anyOrder: boolean;
  /** It has no rounds: fixtures are added while it runs, all to round 1, until it is ended. */
  readonly continuous: boolean;
  /** Any member may join by themselves, before the start or after it. */
  readonly openEntry: boolean;
  /** A missed round is excused, unexcused or for the club, and there are no requested byes. */
  readonly absences: boolean;
  /** Scores come from the values of ranks, so there is no scheme of points and no tie-break to choose. */
  readonly rankValues: boolean;
  /** The entrants of a table have the same opponents, so Buchholz and its relatives cannot separate them. */
  readonly allPlayAll: boolean;
  /** Its games come from a file, without colours or boards. Nobody can set one up by hand. */
  readonly fromFile: boolean;
  /** It can be written as a TRF file. */
  readonly trf: boolean;
  /** Those that may be chosen, the default first. */
  readonly tieRules: readonly [TieRule, ...TieRule[]];
}

/** A format starts from these, and sets the traits that it has. */
export const NO_TRAITS: Traits = {
  bracket: false,
  byRounds: false,
  paired: false,
  openEnded: false,
  anyOrder: false,
  continuous: false,
  openEntry: false,
  absences: false,
  rankValues: false,
  allPlayAll: false,
  fromFile: false,
  trf: false,
  tieRules: ['shared', 'play-off', 'lot'],
};
