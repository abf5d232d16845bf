import type { Seat } from '@scorebook/games-core';
import type { Board, CheckerStep, Dice } from '../model';
import { BAR, boardOf, OFF } from './board';
import { dieOrders, isDouble } from './dice';
import { ScratchBoard } from './scratch-board';

export interface Play {
  readonly steps: readonly CheckerStep[];
  readonly board: Board;
}

/** The dice that a legal play uses, in each order that works: as many as possible, and the larger if only one. */
export function compulsoryOrders(board: Board, seat: Seat, dice: Dice): readonly (readonly number[])[] {
  const scratch = new ScratchBoard(board, seat);
  const orders = dieOrders(dice).map((order) => order.slice(0, scratch.playable(order)));
  const most = Math.max(...orders.map((order) => order.length));
  const longest = orders.filter((order) => order.length === most);
  return longest.slice(0, most < 2 ? most : undefined);
}

export function canPlay(board: Board, seat: Seat, dice: Dice): boolean {
  const scratch = new ScratchBoard(board, seat);
  return dice.some((die) => scratch.playable([die]) > 0);
}

/** One play for each position that the roll can reach; none when it cannot be played. */
export function legalPlays(board: Board, seat: Seat, dice: Dice): Play[] {
  const scratch = new ScratchBoard(board, seat);
  const plays = new Map<string, Play>();

  function extend(order: readonly number[], highest: number): void {
    const die = order[scratch.steps.length];
    if (die === undefined) {
      const key = String.fromCharCode(...scratch.mine) + scratch.hits;
      if (plays.has(key)) return;
      plays.set(key, { steps: [...scratch.steps], board: boardOf(seat, [...scratch.mine], [...scratch.theirs]) });
      return;
    }
    for (let from = highest; from > OFF; from--) {
      const to = scratch.landing(from, die);
      // With a double, moving the rearmost checkers first reaches every position, so other orders are skipped.
      if (to !== undefined) scratch.trying(from, to, () => extend(order, isDouble(dice) ? from : BAR));
    }
  }

  for (const order of compulsoryOrders(board, seat, dice)) extend(order, BAR);
  return [...plays.values()];
}
