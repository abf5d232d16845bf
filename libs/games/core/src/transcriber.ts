import type { GameFact } from './game';
import type { Refusal, Result } from './refusal';
import type { Seat } from './seat';

/** What an entry needs, besides the position, in order to be understood. */
export interface EntryContext {
  /** One of the transcriber's `notations`. */
  readonly notation: string;
  /** Who moves first in this game, where the dice decide that. */
  readonly opener: Seat;
}

export interface ReadEntry<Fact extends GameFact = GameFact> {
  /** As much as could be made out. */
  readonly facts: readonly Fact[];
  /** The entry in its usual spelling, with English letters. Absent when it has a fault. */
  readonly usual?: string;
  readonly fault?: Refusal;
  /** The entry breaks a rule, yet it is clear what happened, so the game can be followed further. */
  readonly stands?: boolean;
}

/** Turns what is written on a score sheet into the facts that online play would have recorded. */
export interface Transcriber<State = unknown, Fact extends GameFact = GameFact> {
  /** The first is the default. */
  readonly notations: readonly [string, ...string[]];
  /** Whether the sheet has to say who moves first in each game. */
  readonly needsOpener: boolean;

  /** Opens the next game, from its usual position or from this one. */
  open(state: State, position: string | null): Result<readonly Fact[]>;
  /** Goes on from another position. */
  setUp(state: State, position: string): Result<readonly Fact[]>;
  read(state: State, text: string, context: EntryContext): ReadEntry<Fact>;
  /** The entries that what has been typed could become, the likeliest first, each with English letters. */
  complete(state: State, typed: string, context: EntryContext): readonly string[];
  spell(usual: string, notation: string): string;

  /** Whose entry comes next. */
  writer(state: State, context: EntryContext): Seat;
  /** Who has the left column in this game. */
  leftColumn(state: State): Seat;
  /** Whether the last entry has only begun a turn, as a roll without its play does. */
  isMidTurn(state: State): boolean;
  /** The end that the rules give to a game whose entries stop here; nothing if it could go on. */
  conclude(state: State): readonly Fact[];
  /** Each way in which the players could have ended the game here. Each list closes with `game-ended`. */
  endings(state: State): readonly (readonly Fact[])[];
}
