import type { Board, CheckerStep } from '@scorebook/backgammon';
import { SEATS, type Seat } from '@scorebook/games-core';
import { countAt, PLACES, type Slot } from '../play/places';

/** A position only counts checkers. Giving each an identity lets it travel across the board. */
export interface TrackedChecker extends Slot {
  readonly id: string;
  /** Whether the latest change of position moved it. */
  readonly moved: boolean;
}

export interface Play {
  readonly seat: Seat;
  readonly steps: readonly CheckerStep[];
}

/** One side's checker ids by place, base first. */
type Stacks = readonly (readonly string[])[];

/** Moves as few checkers as will show `board`, by the routes of `play` if that is what led there. */
export function trackCheckers(before: readonly TrackedChecker[], board: Board, play: Play | null): TrackedChecker[] {
  return SEATS.flatMap((seat) => {
    const own = before.filter((checker) => checker.seat === seat).sort((a, b) => a.level - b.level);
    const stacks = PLACES.toReversed().map((point) => own.filter((c) => c.point === point).map((c) => c.id));
    const played = play?.seat === seat ? play.steps.reduce<Stacks>(moveTop, stacks) : stacks;
    const explained = played.every((stack, point) => stack.length === countAt(board, seat, point));
    return (explained ? played : restack(stacks, board, seat)).flatMap((stack, point) =>
      stack.map((id, level) => ({ id, seat, point, level, moved: own.length > 0 && stacks[point]?.[level] !== id })),
    );
  });
}

function moveTop(stacks: Stacks, [from, to]: CheckerStep): Stacks {
  const source = stacks[from] ?? [];
  return stacks.with(from, source.slice(0, -1)).with(to, [...(stacks[to] ?? []), ...source.slice(-1)]);
}

function restack(stacks: Stacks, board: Board, seat: Seat): Stacks {
  const spare = stacks.flatMap((stack, point) => stack.slice(countAt(board, seat, point)));
  const taken = new Set(stacks.flat());
  let serial = 0;
  const newId = (): string => {
    while (taken.has(`${seat}-${serial}`)) serial += 1;
    return `${seat}-${serial++}`;
  };
  return stacks.map((stack, point) =>
    Array.from({ length: countAt(board, seat, point) }, (_, level) => stack[level] ?? spare.shift() ?? newId()),
  );
}

/** The slots that a play emptied and filled, given the board after it. Stop-overs cancel out. */
export function traceOf(board: Board, { seat, steps }: Play): { left: Slot[]; reached: Slot[] } {
  const slots = (point: number, from: number, count: number): Slot[] =>
    Array.from({ length: Math.max(0, count) }, (_, index) => ({ seat, point, level: from + index }));
  const gain = (point: number): number =>
    steps.filter(([, to]) => to === point).length - steps.filter(([from]) => from === point).length;
  return {
    left: PLACES.flatMap((point) => slots(point, countAt(board, seat, point), -gain(point))),
    reached: PLACES.flatMap((point) => slots(point, countAt(board, seat, point) - gain(point), gain(point))),
  };
}
