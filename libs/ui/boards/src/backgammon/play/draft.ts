import { applyStep, nextSteps, type Board, type CheckerStep, type Dice } from '@scorebook/backgammon';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { BAR, countAt } from './places';

export interface DieStep {
  readonly step: CheckerStep;
  readonly die: number;
}

/** One checker's way to a target, by one die or several. It is undone as a whole. */
export type Route = readonly DieStep[];

/** A play in the making, which nobody else sees until it is confirmed. */
export interface Draft {
  /** As it stood before the turn. */
  readonly board: Board;
  readonly seat: Seat;
  readonly dice: Dice;
  readonly routes: readonly Route[];
}

export function stepsOf(draft: Draft): CheckerStep[] {
  return draft.routes.flat().map(({ step }) => step);
}

export function boardOf(draft: Draft): Board {
  return stepsOf(draft).reduce((board, step) => applyStep(board, draft.seat, step), draft.board);
}

export function extend(draft: Draft, route: Route): Draft {
  return { ...draft, routes: [...draft.routes, route] };
}

function openSteps(draft: Draft): readonly DieStep[] {
  return nextSteps(draft.board, draft.seat, draft.dice, stepsOf(draft));
}

/** Empty once the play is complete. */
export function movablePoints(draft: Draft): ReadonlySet<number> {
  return new Set(openSteps(draft).map(({ step: [from] }) => from));
}

/** Where a checker can go, by target. Of two ways the shorter wins, then the one that hits nothing in passing. */
export function routesFrom(draft: Draft, from: number): ReadonlyMap<number, Route> {
  const best = new Map<number, Route>();
  const opponentsOnBar = (route: Route): number => countAt(boardOf(extend(draft, route)), otherSeat(draft.seat), BAR);
  const explore = (route: Route, point: number): void => {
    for (const next of openSteps(extend(draft, route)).filter(({ step }) => step[0] === point)) {
      const longer = [...route, next];
      const [, to] = next.step;
      const rival = best.get(to);
      if (!rival || (longer.length - rival.length || opponentsOnBar(longer) - opponentsOnBar(rival)) < 0) {
        best.set(to, longer);
      }
      explore(longer, to);
    }
  };
  explore([], from);
  return best;
}

/** The step of the higher die that this checker can play. */
export function obviousRoute(draft: Draft, from: number): Route | undefined {
  const [highest] = openSteps(draft)
    .filter(({ step }) => step[0] === from)
    .sort((a, b) => b.die - a.die);
  return highest && [highest];
}

export interface ShownDie {
  readonly value: number;
  readonly spent: boolean;
}

/** The higher die first, and four of a double. */
export function diceToPlay([first, second]: Dice): number[] {
  return first === second ? [first, first, first, first] : [Math.max(first, second), Math.min(first, second)];
}

/** A die that cannot be played counts as spent once the play is complete. */
export function diceOf(draft: Draft): ShownDie[] {
  const values = diceToPlay(draft.dice);
  const open = openSteps(draft);
  const played = draft.routes.flat();
  const [first] = played;
  const isSpent = (value: number, index: number): boolean => {
    if (open.length === 0) return true;
    if (values.length === 4) return index < played.length;
    // Either die may have borne a checker off, so what remains to be played decides.
    return (
      first !== undefined && (open.every(({ die }) => die === first.die) ? value !== first.die : value === first.die)
    );
  };
  return values.map((value, index) => ({ value, spent: isSpent(value, index) }));
}
