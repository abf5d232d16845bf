import type { GamePosition } from './position';

/** What a side panel of the analysis board is given. Moves are written as `playMoves` reads them. */
export interface PanelProps {
  readonly position: GamePosition;
  /** The match whose replay this is; null on a board of its own. */
  readonly matchId: string | null;
  /** Plays these moves on the board, one after the other, from `position`. */
  play(moves: readonly string[]): void;
  /** Draws an arrow for each of these moves from `position`, the first the boldest, until the position changes. */
  showMoves(moves: readonly string[]): void;
}
