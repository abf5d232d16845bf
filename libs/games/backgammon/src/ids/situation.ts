import type { BySeat, Seat } from '@scorebook/games-core';
import type { Cube, Dice } from '../model';

/** In the order of their numbers in a Match ID. */
export const GAME_STATUSES = ['none', 'playing', 'over', 'resigned', 'dropped'] as const;

export type GameStatus = (typeof GAME_STATUSES)[number];

/** What a Match ID or an XGID tells besides the checkers. */
export interface Situation {
  readonly status: GameStatus;
  readonly turn: Seat;
  readonly toAct: Seat;
  readonly dice: Dice | null;
  readonly cube: Cube;
  readonly offer: 'double' | 'beaver' | 'raccoon' | null;
  /** The level on offer, or 0. */
  readonly resignation: number;
  readonly length: number;
  readonly score: BySeat<number>;
  readonly crawford: boolean;
  readonly jacoby: boolean;
  readonly beavers: boolean;
}
