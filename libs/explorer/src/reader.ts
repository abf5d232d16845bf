import type { GameFact, GameSettings, Result, Seat } from '@scorebook/games-core';

export type Colour = 'white' | 'black';

/** A position of a game, and what was played from it. */
export interface Turn {
  /** The same text however the position was reached. */
  readonly position: string;
  readonly seat: Seat;
  /** The frame of the game's replay that shows the position. */
  readonly step: number;
  /** Empty where the game ended. */
  readonly move: string;
}

export interface ShownMove {
  readonly move: string;
  /** In backgammon, such as `31`. */
  readonly dice?: string;
}

/** A position that is asked about. */
export interface Question {
  /** As in `Turn`. */
  readonly position: string;
  /** Who is to move. Null in a game without colours. */
  readonly turn: Colour | null;
  /** The usual spelling of a `Turn`'s move. Null for one that is illegal, or was played with another roll. */
  read(move: string): ShownMove | null;
}

export interface PositionRequest {
  readonly variant?: string;
  /** The ordinary start when it is absent. */
  readonly position?: string;
  readonly dice?: string;
}

/** What the explorer knows of one kind of game. */
export interface PositionReader {
  /** Lazy, since only the opening is taken. */
  turnsOf(settings: GameSettings, facts: readonly GameFact[]): Iterable<Turn>;
  ask(variant: string, request: PositionRequest): Result<Question>;
}
