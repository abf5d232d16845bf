import type { Seat } from '@scorebook/games-core';
import type { Board, CheckerStep, Dice } from '../model';
import { BAR, OFF } from './board';
import { dieOrders, isDouble } from './dice';
import type { WrittenMove } from './notation';
import { ScratchBoard } from './scratch-board';

/** Allowed steps that leave the mover's checkers where a written play does. They may leave dice unused. */
export interface Route {
  readonly steps: readonly CheckerStep[];
  readonly firstDie: number;
  /** One bit for each point hit. */
  readonly hits: number;
}

/**
 * Finds the steps that a written play can stand for. However a play is written, the same number of checkers crosses
 * each point, and those counts fix the position. So the search tries only steps that use up the counts, and need not
 * list every play of the roll.
 */
export function findRoutes(board: Board, seat: Seat, dice: Dice, moves: readonly WrittenMove[]): Route[] {
  const scratch = new ScratchBoard(board, seat);
  const crossings = new Array<number>(BAR + 1).fill(0);
  const routes: Route[] = [];
  let pipsLeft = 0;

  function add(from: number, to: number, amount: number): void {
    for (let point = from; point > to; point--) crossings[point] = (crossings[point] ?? 0) + amount;
    pipsLeft += (from - to) * amount;
  }

  function isWritten(from: number, to: number): boolean {
    for (let point = from; point > to; point--) if (crossings[point] === 0) return false;
    return true;
  }

  function extend(order: readonly number[], highest: number): void {
    if (pipsLeft === 0) {
      routes.push({ steps: scratch.steps.slice(), firstDie: order[0] ?? 0, hits: scratch.hits });
      return;
    }
    const die = order[scratch.steps.length];
    if (die === undefined) return;
    for (let from = highest; from > OFF; from--) {
      const to = crossings[from] === 0 ? undefined : scratch.landing(from, die);
      if (to === undefined || !isWritten(from, to)) continue;
      add(from, to, -1);
      scratch.trying(from, to, () => extend(order, isDouble(dice) ? from : BAR));
      add(from, to, 1);
    }
  }

  for (const { from, to } of moves) add(from, to, 1);
  for (const order of dieOrders(dice)) extend(order, BAR);
  return routes;
}
