import type { ByeKind, Colour, PlannedFixture, PlayersInRounds } from '@scorebook/competition';
import type { BySeat } from '@scorebook/games-core';
import type { CommonRules } from './rules';

/** `absent` is a no-show, who is not paired until seen again. */
export type EntryStatus = 'active' | 'absent' | 'withdrawn' | 'disqualified';

export type RequestedBye = Exclude<ByeKind, 'pairing'>;

/** Why an entrant misses a round. One who is not paired and has none on record is unexcused. */
export type Absence = 'excused' | 'unexcused' | 'club';

export interface Penalty {
  readonly matchTenths: number;
  readonly gameTenths: number;
  readonly withdrawn?: boolean;
}

export interface StageEntry {
  /** Of a team. */
  readonly penalties?: readonly Penalty[];
  readonly status: EntryStatus;
  readonly rating: number | null;
  readonly byes: Readonly<Record<number, RequestedBye>>;
  /** A late entrant gets a half-point bye in so many rounds from the first, unless paired in one after all. */
  readonly credits: number;
  readonly absences: Readonly<Record<number, Absence>>;
  /** How many rounds had been published when the entrant came in, and when they left. */
  readonly enteredAfter: number;
  readonly leftAfter: number | null;
}

export interface Outcome {
  readonly type: 'played' | 'forfeit' | 'double-forfeit';
  readonly winner: string | null;
  /** Of a played game without a winner: who scores a loss by the arbiter's award, as in 0–0 or ½–0. */
  readonly losers?: readonly string[];
  /** In the game's units, and in the order of the fixture's players. */
  readonly score: BySeat<number> | null;
  /** The players had each other's colours. */
  readonly reversed?: boolean;
  readonly unrated?: boolean;
  /** Where a day was given with the result. */
  readonly playedOn?: string;
  /** Of a game that was played online, where there are no rounds. */
  readonly plies?: number;
  /** Who gave up half of their time. */
  readonly berserk?: readonly string[];
  /** Of a team match: each side's game points on each board, in tenths. */
  readonly boards?: readonly BySeat<number>[];
}

export interface StageFixture extends PlannedFixture {
  /** Those who are seated or due. */
  readonly players: BySeat<string | null>;
  readonly done: boolean;
  /** How it was done without a match. */
  readonly passed: 'bye' | 'skipped' | 'cancelled' | null;
  readonly result: Outcome | undefined;
  /** Also of a bye, and of a drawn match that a rule decided. */
  readonly winner: string | null;
}

/** Virtual points, in tenths, that some entrants are paired with. */
export type Acceleration = readonly (PlayersInRounds & { readonly tenths: number })[];

/** What a format sees of a tournament. Every id in it is an entrant's, and a format never learns who the persons are. */
export interface Stage<Own = unknown> {
  readonly rules: CommonRules & Own;
  /** In seeding order. */
  readonly entrants: readonly string[];
  readonly entryOf: (entrant: string) => StageEntry | undefined;
  /** A fixture comes after those that feed it. */
  readonly fixtures: readonly StageFixture[];
  /** Cheap, whereas `fixtures` goes through them all. */
  readonly fixtureOf: (id: string) => StageFixture | undefined;
  /** What the format's fold has come to. `progressOf` gives it its type. */
  readonly progress: unknown;
  /** The arbiter or the format has ended it. Games may still be under way. */
  readonly closed: boolean;
  /** The number of the last published round. */
  readonly published: number;
  /** The last round that counts, which is `published` unless an earlier table is asked for. */
  readonly throughRound: number;
  /** The results are those of the rating report, which leaves nobody out. */
  readonly forRating: boolean;
  readonly drawnByLot: boolean;
  readonly initialColour: Colour;
  readonly acceleration: Acceleration;
  /** How many units of a score make a point. */
  readonly scoreScale: number;
}

export function isGone(entry: StageEntry | undefined): boolean {
  return entry?.status === 'withdrawn' || entry?.status === 'disqualified';
}

/** What an entrant gets for each round in which they are not paired, where that is not simply nothing. */
export function byesOf({ byes, credits }: StageEntry): Record<number, RequestedBye> {
  return { ...Object.fromEntries(Array.from({ length: credits }, (_, index) => [index + 1, 'half'])), ...byes };
}

/** Whether an entrant is there for a round: not away, and with neither a bye nor an absence in it. */
export function isPresent(entry: StageEntry | undefined, round: number): boolean {
  return entry?.status === 'active' && entry.byes[round] === undefined && entry.absences[round] === undefined;
}

/** Those who are there for the round after `throughRound`. */
export function presentIn({ entrants, entryOf, throughRound }: Stage): string[] {
  return entrants.filter((entrant) => isPresent(entryOf(entrant), throughRound + 1));
}
