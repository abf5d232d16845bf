import { otherSeat, type Seat } from '@scorebook/games-core';
import type { Board, Checkers, CheckerStep, WinLevel } from '../model';

export const OFF = 0;
export const BAR = 25;
export const HOME_EDGE = 6;
export const CHECKERS_A_SIDE = 15;

export function countAt(checkers: Checkers, point: number): number {
  return checkers[point] ?? 0;
}

/** The same point in the other side's numbering. */
export function facing(point: number): number {
  return BAR - point;
}

/** How many of the opponent's checkers stand on one of the mover's points. */
export function opposing(theirs: Checkers, point: number): number {
  return point === OFF || point === BAR ? 0 : countAt(theirs, facing(point));
}

export function shift(checkers: number[], from: number, to: number): void {
  checkers[from] = countAt(checkers, from) - 1;
  checkers[to] = countAt(checkers, to) + 1;
}

export function boardOf(seat: Seat, mine: Checkers, theirs: Checkers): Board {
  return seat === 0 ? [mine, theirs] : [theirs, mine];
}

/** Builds a side from its counts on the points and the bar. Whatever is missing from 15 is borne off. */
export function sideWith(countOn: (point: number) => number): Checkers {
  const inPlay = Array.from({ length: BAR }, (_, index) => countOn(index + 1));
  return [CHECKERS_A_SIDE - inPlay.reduce((sum, count) => sum + count, 0), ...inPlay];
}

export function startingBoard(): Board {
  const side = [0, 0, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0];
  return [side, side];
}

export function isSameBoard(first: Board, second: Board): boolean {
  return first.join() === second.join();
}

/** At most 15 checkers a side, and no point held by both. */
export function isPossibleBoard([first, second]: Board): boolean {
  return (
    first.every((count, point) => count === 0 || (count > 0 && opposing(second, point) === 0)) &&
    second.every((count) => count >= 0)
  );
}

/** Does not judge, since an illegal play on record stands. A step from an empty point moves nothing. */
export function applySteps(board: Board, seat: Seat, steps: readonly CheckerStep[]): Board {
  const mine = board[seat].slice();
  let theirs = board[otherSeat(seat)];
  for (const [from, to] of steps) {
    if (countAt(mine, from) === 0) continue;
    shift(mine, from, to);
    if (opposing(theirs, to) === 1) {
      const hit = theirs.slice();
      shift(hit, facing(to), BAR);
      theirs = hit;
    }
  }
  return boardOf(seat, mine, theirs);
}

export function applyStep(board: Board, seat: Seat, step: CheckerStep): Board {
  return applySteps(board, seat, [step]);
}

/** The highest point that a side occupies, the bar included; 0 once it has borne off. */
export function rearmost(checkers: Checkers): number {
  let point = BAR;
  while (point > OFF && countAt(checkers, point) <= 0) point--;
  return point;
}

export function hasBorneOff(board: Board, seat: Seat): boolean {
  return countAt(board[seat], OFF) === CHECKERS_A_SIDE;
}

export function pipCount(checkers: Checkers): number {
  return checkers.reduce((pips, count, point) => pips + count * point, 0);
}

export function lossLevel(loser: Checkers): WinLevel {
  if (countAt(loser, OFF) > 0) return 1;
  return rearmost(loser) >= facing(HOME_EDGE) ? 3 : 2;
}
