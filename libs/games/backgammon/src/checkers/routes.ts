import { otherSeat, type Seat } from '@scorebook/games-core';
import type { Board, Checkers, CheckerStep, Dice } from '../model';
import { BAR, OFF, opposing, shift } from './board';
import { dieOrders, isDouble } from './dice';
import type { WrittenMove } from './notation';
import { landing } from './scratch-board';

/** Allowed steps that leave the mover's checkers where a written play does. They may leave dice unused. */
export interface Route {
  readonly steps: readonly CheckerStep[];
  readonly firstDie: number;
  /** One bit for each point hit. */
  readonly hits: number;
}

const NO_CROSSINGS = /* @__PURE__ */ Array.from({ length: BAR + 1 }, () => 0);

/**
 * However a play is written, the same number of checkers crosses each point, and those counts fix the position. So the
 * search tries only steps that use up the counts, and need not list every play of the roll.
 */
class RouteSearch {
  readonly routes: Route[] = [];
  private readonly steps: CheckerStep[] = [];
  private readonly crossings = NO_CROSSINGS.slice();
  private pipsLeft = 0;

  constructor(
    private readonly mine: number[],
    private readonly theirs: Checkers,
    private readonly isDouble: boolean,
  ) {}

  cross(from: number, to: number, amount: number): void {
    const { crossings } = this;
    for (let point = from; point > to; point--) crossings[point] = (crossings[point] ?? 0) + amount;
    this.pipsLeft += (from - to) * amount;
  }

  extend(order: readonly number[], highest: number, hits: number): void {
    const { mine, theirs, steps, crossings } = this;
    if (this.pipsLeft === 0) this.routes.push({ steps: steps.slice(), firstDie: order[0] ?? 0, hits });
    if (this.pipsLeft === 0 || steps.length === order.length) return;
    const die = order[steps.length] ?? 0;
    for (let from = highest; from > OFF; from--) {
      if (crossings[from] === 0) continue;
      const to = landing(mine, theirs, from, die);
      if (to !== undefined && this.isWritten(from, to)) {
        this.cross(from, to, -1);
        shift(mine, from, to);
        steps.push([from, to]);
        this.extend(order, this.isDouble ? from : BAR, opposing(theirs, to) === 1 ? hits | (1 << to) : hits);
        steps.pop();
        shift(mine, to, from);
        this.cross(from, to, 1);
      }
      // A double is played from the back, so no later step could cross this point.
      if (this.isDouble) return;
    }
  }

  private isWritten(from: number, to: number): boolean {
    for (let point = from; point > to; point--) if (this.crossings[point] === 0) return false;
    return true;
  }
}

/** Finds the steps that a written play can stand for. */
export function findRoutes(board: Board, seat: Seat, dice: Dice, moves: readonly WrittenMove[]): Route[] {
  const search = new RouteSearch(board[seat].slice(), board[otherSeat(seat)], isDouble(dice));
  for (const { from, to } of moves) search.cross(from, to, 1);
  for (const order of dieOrders(dice)) search.extend(order, BAR, 0);
  return search.routes;
}
