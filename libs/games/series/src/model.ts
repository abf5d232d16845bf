import type { BySeat, GameEnded, GameSettings, GameStarted, Seat } from '@scorebook/games-core';
import type { LegalMove, VariantOptions } from './turn-rules';

/** Scores are recorded in half points. */
export const WIN = 2;
export const DRAW = 1;

/** `length` is the number of games. */
export interface SeriesSettings extends GameSettings {
  /** A set-up position, in the game's own FEN. */
  readonly position: string | null;
  readonly options: VariantOptions;
}

export interface SeriesGameStarted extends GameStarted {
  /** The seat that has side 0. */
  readonly first: Seat;
  readonly position: string | null;
}

export type SeriesFact =
  | SeriesGameStarted
  /** Follows `game-started`. Draw `n` of the match gave this `index` into the deck. */
  | { readonly type: 'opening-drawn'; readonly n: number; readonly index: number; readonly number: number }
  /** `drawn` marks a move that the lot made. */
  | { readonly type: 'moved'; readonly seat: Seat; readonly move: string; readonly drawn?: true }
  /** A record goes on from another position. */
  | { readonly type: 'set-up'; readonly position: string }
  | {
      readonly type: 'draw-offered' | 'draw-declined' | 'draw-accepted' | 'draw-claimed' | 'resigned';
      readonly seat: Seat;
    }
  | GameEnded;

export type SeriesAction =
  | { readonly type: 'move'; readonly move: string }
  /** With a move, the claim is about the position that it would give. */
  | { readonly type: 'claim-draw'; readonly move?: string }
  | { readonly type: 'offer-draw' | 'accept-draw' | 'decline-draw' | 'resign' };

export interface FinishedGame<Board> {
  readonly game: number;
  readonly first: Seat;
  readonly winner: Seat | null;
  /**
   * The rules' own, or: resignation, conceded (with the match), agreement, time, resignation-draw and time-draw (the
   * opponent could not have won), ply-limit, recorded (a file gives the result and no more), double-forfeit.
   */
  readonly reason: string;
  readonly repeated?: readonly number[];
  readonly board: Board;
}

export interface SeriesView<Board = unknown, Move extends LegalMove = LegalMove> {
  readonly variant: string;
  readonly length: number;
  /** From 1; 0 before the first game. */
  readonly game: number;
  /** In points, so with halves. */
  readonly score: BySeat<number>;
  /** The seat that has side 0 in this game. */
  readonly first: Seat;
  /** Null when no game is in play. */
  readonly turn: Seat | null;
  readonly ply: number;
  readonly position: string;
  readonly board: Board;
  /** Those of the seat on turn, on a live board. */
  readonly moves: readonly Move[];
  readonly drawOffer: Seat | null;
  /** The number of the opening that was drawn by lot. */
  readonly opening: number | null;
  /** The game that ended most recently, which may be this one. */
  readonly lastGame: FinishedGame<Board> | null;
}
