import {
  knockoutRounds,
  roundRobinRounds,
  type PairingRules,
  type Scoring,
  type Tiebreak,
} from '@scorebook/competition';
import { LIMITS } from '@scorebook/games-core';
import type { TimeControlRequest } from '../match/clock';

export const FORMATS = ['knockout', 'double-elimination', 'consolation', 'swiss', 'lives', 'round-robin'] as const;

/** A `listed` one is the games of a spreadsheet, of which nobody knows how they were paired. It cannot be set up by hand. */
export type Format = (typeof FORMATS)[number] | 'listed';

/** What an arbiter may still change once the tournament runs. */
export interface OpenRules {
  /** Planned, in a Swiss; the most that are played, with lives. */
  readonly rounds: number;
  readonly tiebreaks: readonly Tiebreak[];
  /** For those still level after the tie-breaks. A play-off is for first place alone. */
  readonly tieRule: 'shared' | 'play-off' | 'lot';
  readonly forbidden: PairingRules['forbidden'];
  /** Half-point byes that one player may have. */
  readonly byeLimit: number;
  /** How many there are in the hall; null when there are enough. */
  readonly tables: number | null;
  /** Of a league, as YYYY-MM-DD. */
  readonly deadline: string | null;
}

export interface TournamentRules extends OpenRules {
  /** In tenths of a point, since the log holds whole numbers. */
  readonly scoringTenths: Scoring;
  /** Members put themselves on the list, and the draw takes only those who have checked in. */
  readonly checkIn: boolean;
  /** A Swiss whose number of rounds nobody has set. It follows the field until the start. */
  readonly roundsSuitField?: boolean;
  readonly thirdPlace: boolean;
  readonly lastChance: boolean;
  readonly consolationLength: number;
  readonly lastChanceLength: number;
  /** Who advances from a drawn match in a bracket. */
  readonly drawRule: 'replay' | 'higher-seed' | 'second-player' | 'lot';
  readonly cycles: 1 | 2;
  /** A round robin whose fixtures are all open from the start. */
  readonly league: boolean;
  readonly lives: number;
  readonly accelerated: boolean;
  /** For how many missed rounds a late entrant gets a half-point bye. */
  readonly lateByes: number;
  /** Under `fide`, a correction made after the next round has ended changes only the rating report. */
  readonly corrections: 'immediate' | 'fide';
}

export interface TournamentSetup {
  readonly kind: string;
  readonly variant: string;
  readonly format: Format;
  /** In seeding order. */
  readonly players: readonly string[];
  readonly ratings: Readonly<Record<string, number>>;
  /** By round; the last also serves for any round after it. */
  readonly lengths: readonly number[];
  readonly draw: 'seeded' | 'rating' | 'lot';
  readonly options: Readonly<Record<string, string | number | boolean>>;
  /** As it was asked for, since a usual reserve depends on each round's length. */
  readonly clock: TimeControlRequest | null;
  readonly rules: TournamentRules;
}

export function isBracket({ format }: { readonly format: Format }): boolean {
  return format === 'knockout' || format === 'double-elimination' || format === 'consolation';
}

/** Whether each round is paired from the results so far. */
export function isPaired({ format }: { readonly format: Format }): boolean {
  return format === 'swiss' || format === 'lives';
}

export function mostPlayers({ format }: { readonly format: Format }): number {
  return format === 'round-robin' ? LIMITS.roundRobinPlayers : LIMITS.tournamentPlayers;
}

/** For a Swiss whose players have yet to register. */
const OPEN_FIELD_ROUNDS = 5;

export function usualRounds(format: Format, players: number, cycles: number): number {
  if (format === 'round-robin') return roundRobinRounds(Math.max(players, 2), cycles);
  if (format === 'lives') return LIMITS.swissRounds;
  if (format !== 'swiss') return knockoutRounds(players);
  // One more than finds a lone winner, where the field is large enough to be paired that often.
  return players < 2 ? OPEN_FIELD_ROUNDS : knockoutRounds(players) + Number(players > 8);
}

export function scoringOf({ scoringTenths: { win, draw, loss, pairingBye } }: TournamentRules): Scoring {
  return { win: win / 10, draw: draw / 10, loss: loss / 10, pairingBye: pairingBye / 10 };
}
