import type { Colour, Crosstable } from '../crosstable';

/** Something that holds for these players from the first round named to the last. */
export interface PlayersInRounds {
  readonly players: readonly string[];
  readonly firstRound: number;
  readonly lastRound: number;
}

export interface PairingRules {
  readonly initialColour: Colour;
  readonly acceleration: readonly (PlayersInRounds & { readonly points: number })[];
  /** No two players of a group meet. */
  readonly forbidden: readonly PlayersInRounds[];
}

/** Plain data, so that it can be handed to another thread. The round to pair is the one after those in the table. */
export interface PairingRequest extends PairingRules {
  /** A table of teams is paired by FIDE's team system, whatever this says. */
  readonly method: 'dutch' | 'lives';
  readonly table: Crosstable;
  /** The players to pair. */
  readonly present: readonly string[];
}

export interface Pairing {
  /** White first, in order of boards. */
  readonly pairs: readonly (readonly [string, string])[];
  readonly bye: string | null;
}

export interface DeadEnd {
  /** The first that, if it alone were set aside, would let the round be paired; `several` when none would. */
  readonly cause: 'forbidden-pairs' | 'colours' | 'bye' | 'rematches' | 'several';
  /** Those who cannot all be given an opponent. */
  readonly players: readonly string[];
}

export type PairingOutcome = { readonly pairing: Pairing } | { readonly deadEnd: DeadEnd };

export interface BrokenRule {
  /** In the Dutch system these are C1, the organiser's wish, C2 and C3; `colour-run` is the limit on any one player. */
  readonly rule: 'rematch' | 'forbidden-pair' | 'second-bye' | 'colour-clash' | 'colour-run';
  readonly players: readonly string[];
}

export interface PlayerExplanation {
  readonly player: string;
  /** Before the round, without virtual points. */
  readonly points: number;
  readonly virtualPoints: number;
  readonly losses: number;
  /** Of played games, oldest first. */
  readonly colours: readonly Colour[];
  readonly wants: { readonly colour: Colour; readonly strength: 'absolute' | 'strong' | 'mild' } | null;
  /** In this round, the last one, and the one before. */
  readonly floats: readonly [Float, Float, Float];
  /** Where players are paired down a ranking. */
  readonly rank?: number;
}

export type Float = 'up' | 'down' | null;

export interface PassedOver {
  readonly player: string;
  /** `others` is that somebody else would have been left without an opponent, or that the arbiter chose so. */
  readonly cause: 'rematch' | 'forbidden-pair' | 'others';
}

export interface BoardExplanation {
  /** White first; one alone for the bye. */
  readonly players: readonly PlayerExplanation[];
  /** The step that decided the colours; `manual` when they are not what the rules give, and null for the bye. */
  readonly colourRule:
    | 'both-preferences'
    | 'stronger-preference'
    | 'alternation'
    | 'higher-ranked'
    | 'initial-colour'
    | 'fewer-whites'
    | 'reversed'
    | 'lower-ranked'
    | 'manual'
    | null;
  /** Where players are paired down a ranking: the first few whom the higher one did not get, though they were nearer. */
  readonly passedOver?: readonly PassedOver[];
}
