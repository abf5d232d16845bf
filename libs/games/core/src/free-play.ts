import type { MessageLoader } from '@scorebook/messages';
import type { GameAction, GameFact, Step } from './game';
import type { Result } from './refusal';
import type { Seat } from './seat';

/** From one square or point to another, by the names that the game's board gives them. Equal ends mark one place. */
export type Arrow = readonly [from: string, to: string];

export interface FreeMove<Fact extends GameFact = GameFact, View = unknown> {
  readonly fact: Fact;
  readonly step: Step;
  readonly view: View;
}

/** What a board needs in order to let one person move for both sides. */
export interface OpenBoard<View = unknown> {
  readonly view: View;
  readonly toAct: Seat | null;
  readonly actions: readonly GameAction[];
}

/**
 * Moves that are tried outside a match: no clocks, offers or draw rules, and the dice are chosen. It works on views, so
 * it can go on from any frame of a replay.
 */
export interface FreePlay<Fact extends GameFact = GameFact, View = unknown> {
  /** The first is the default. */
  readonly variants: readonly [string, ...string[]];
  /** The words for its refusals. */
  readonly messages: readonly MessageLoader[];
  /** Refuses a position that cannot be read, or that no game can reach. Null is the variant's start. */
  setUp(variant: string, position: string | null): Result<View>;
  /** The text that `setUp` reads. */
  positionOf(view: View): string;
  moves(view: View): readonly string[];
  play(view: View, move: string): Result<FreeMove<Fact, View>>;
  /** The move that a step stands for, as `moves` spells it; null where it leaves the position as it was. */
  moveOf(step: Step): string | null;
  open(view: View): OpenBoard<View>;
  /** None for a move that is not legal, or that moves nothing. */
  arrowsOf(view: View, move: string): readonly Arrow[];
}

/** Stands for a step at which a record goes on from another position. It cannot be played. */
export const SET_UP_MOVE = '@';
