import { otherSeat, type Seat } from '@scorebook/games-core';
import type { Board, CheckerStep, Dice } from '../model';
import { applyStep, BAR, CHECKERS_A_SIDE, countAt, OFF, opposing, rearmost } from './board';
import { largerFirst } from './dice';
import { compulsoryOrders } from './legal-plays';
import { ScratchBoard } from './scratch-board';

export interface NextStep {
  readonly step: CheckerStep;
  readonly die: number;
}

/**
 * Every step that can follow `stepsSoFar` and still lead to a whole legal play; none once the play is complete.
 * `board` is the one before the turn. A checker that either die bears off is listed once for each die.
 */
export function nextSteps(board: Board, seat: Seat, dice: Dice, stepsSoFar: readonly CheckerStep[]): NextStep[] {
  const orders = compulsoryOrders(board, seat, dice);
  const steps = orders.flatMap((order) => continuations(board, seat, order, stepsSoFar));
  const takesTwoDice = orders.length === 1 && orders[0]?.length === 2;
  return stepsSoFar.length === 0 && takesTwoDice ? [...directFinish(board, seat, dice), ...steps] : steps;
}

function continuations(board: Board, seat: Seat, order: readonly number[], made: readonly CheckerStep[]): NextStep[] {
  const [die, ...laterDice] = order;
  if (die === undefined) return [];
  const scratch = new ScratchBoard(board, seat);
  const [first, ...laterSteps] = made;
  if (first) {
    const fits = scratch.landing(first[0], die) === first[1];
    return fits ? continuations(applyStep(board, seat, first), seat, laterDice, laterSteps) : [];
  }
  const steps: NextStep[] = [];
  for (let from = BAR; from > OFF; from--) {
    const to = scratch.landing(from, die);
    if (to !== undefined && scratch.trying(from, to, () => scratch.playable(laterDice)) === laterDice.length) {
      steps.push({ step: [from, to], die });
    }
  }
  return steps;
}

/** The last checker may come straight off when playing the smaller die first would give the same position. */
function directFinish(board: Board, seat: Seat, dice: Dice): NextStep[] {
  const [high, low] = largerFirst(dice);
  const from = rearmost(board[seat]);
  const isLast = countAt(board[seat], OFF) === CHECKERS_A_SIDE - 1;
  const hitsNothing = opposing(board[otherSeat(seat)], from - low) === 0;
  return isLast && from <= high && hitsNothing ? [{ step: [from, OFF], die: high }] : [];
}
