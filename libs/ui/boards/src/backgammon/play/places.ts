import type { Board, Checkers } from '@scorebook/backgammon';
import type { Seat } from '@scorebook/games-core';

export const OFF = 0;
export const BAR = 25;
export const POINTS: readonly number[] = Array.from({ length: 24 }, (_, index) => index + 1);
/** Everywhere that a checker can be, the farthest from home first. */
export const PLACES: readonly number[] = [BAR, ...POINTS.toReversed(), OFF];

/** A point, the bar or the tray, in the numbering of `seat`. */
export interface Place {
  readonly seat: Seat;
  readonly point: number;
}

/** One checker's place in its stack; level 0 is at the base. */
export interface Slot extends Place {
  readonly level: number;
}

export function countAt(board: Board, seat: Seat, point: number): number {
  return board[seat][point] ?? 0;
}

/** The number that `viewer` gives to a place. Each side has its own bar and tray, which keep theirs. */
export function numberFor(viewer: Seat, { seat, point }: Place): number {
  return seat === viewer || point === BAR || point === OFF ? point : BAR - point;
}

export function pipsOf(board: Board, seat: Seat): number {
  return board[seat].reduce((pips, count, point) => pips + count * point, 0);
}

type Counts = Readonly<Record<number, number>>;

function side(counts: Counts): Checkers {
  const inPlay = Array.from({ length: 25 }, (_, index) => counts[index + 1] ?? 0);
  return [15 - inPlay.reduce((sum, count) => sum + count), ...inPlay];
}

/** Each side's counts by its own numbering; the rest of its checkers are borne off. */
export function boardWith(first: Counts, second: Counts): Board {
  return [side(first), side(second)];
}
