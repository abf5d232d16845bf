import { otherSeat, type Seat } from '@scorebook/games-core';
import type { Board, Checkers, CheckerStep } from '../model';
import { BAR, countAt, facing, HOME_EDGE, OFF, opposing, rearmost, shift } from './board';

/** Where a die takes a checker, or undefined when that step is not allowed. */
export function landing(mine: Checkers, theirs: Checkers, from: number, die: number): number | undefined {
  if (countAt(mine, from) === 0) return undefined;
  if (from !== BAR && countAt(mine, BAR) > 0) return undefined;
  const to = from - die;
  if (to > OFF) return opposing(theirs, to) > 1 ? undefined : to;
  const last = rearmost(mine);
  return last <= HOME_EDGE && (to === OFF || from === last) ? OFF : undefined;
}

/** A private copy of a board on which a search makes and takes back the mover's steps. */
export class ScratchBoard {
  readonly mine: number[];
  readonly theirs: number[];
  readonly steps: CheckerStep[] = [];
  /** One bit for each point on which the steps so far have hit. */
  hits = 0;

  constructor(board: Board, seat: Seat) {
    this.mine = board[seat].slice();
    this.theirs = board[otherSeat(seat)].slice();
  }

  landing(from: number, die: number): number | undefined {
    return landing(this.mine, this.theirs, from, die);
  }

  /** Makes a step, looks further, and takes the step back. */
  trying<Value>(from: number, to: number, look: () => Value): Value {
    const hitsBefore = this.hits;
    const hit = opposing(this.theirs, to) === 1;
    shift(this.mine, from, to);
    if (hit) {
      shift(this.theirs, facing(to), BAR);
      this.hits |= 1 << to;
    }
    this.steps.push([from, to]);
    const seen = look();
    this.steps.pop();
    this.hits = hitsBefore;
    if (hit) shift(this.theirs, BAR, facing(to));
    shift(this.mine, to, from);
    return seen;
  }

  /** How many of these dice, from `index` on and in this order, can be played. */
  playable(order: readonly number[], index = 0): number {
    const die = order[index];
    if (die === undefined) return 0;
    let most = 0;
    for (let from = BAR; from > OFF && most < order.length - index; from--) {
      const to = this.landing(from, die);
      if (to !== undefined) most = Math.max(most, 1 + this.trying(from, to, () => this.playable(order, index + 1)));
    }
    return most;
  }
}
