import type { Seat } from '@scorebook/games-core';

export type SheetEntry =
  /** A move as it is written. In backgammon, a roll with its play, or a cube action. */
  | { readonly type: 'move'; readonly text: string; readonly notation?: string }
  /** As a game's first entry, the position that it starts from. */
  | { readonly type: 'set-up'; readonly position: string };

/** How a game ended away from the board. */
export interface StatedResult {
  readonly winner: Seat | null;
  /** In points, where a game can be worth more than one. */
  readonly points?: number;
}

export interface SheetGame {
  readonly entries: readonly SheetEntry[];
  readonly opener?: Seat;
  readonly result?: StatedResult;
}

/** What someone typed in from paper. It is free text, so it is kept outside the log. */
export interface Sheet {
  readonly games: readonly SheetGame[];
}
