import { dayNumber } from '@scorebook/calendar';
import { daysAfter } from './days';
import { movedTo } from './moves';
import type { Position } from './position';
import { openChallengeOf } from './reach';

function daysIdle({ activeOn }: Position, player: string, day: string): number {
  return dayNumber(day) - dayNumber(activeOn.get(player) ?? day);
}

/** The next day on which the player completes a span without a game. */
export function nextIdleDay(position: Position, player: string, after = position.book.idleThrough): string | null {
  const { idleDays } = position.terms;
  if (idleDays === 0 || position.book.runsSince === null) return null;
  const passed = daysIdle(position, player, after);
  return daysAfter(after, (Math.max(Math.floor(passed / idleDays), 0) + 1) * idleDays - passed);
}

/**
 * Who drops a rung on this day, the lowest first. Nobody drops below a player who is idle too, so a summer without
 * games leaves the ladder as it was. Someone with an open challenge is not idle.
 */
export function idleDrops(position: Position, day: string): string[] {
  const { idleDays } = position.terms;
  const isIdle = (player: string): boolean =>
    daysIdle(position, player, day) >= idleDays && !openChallengeOf(position, player);
  let { order } = position;
  return order.toReversed().filter((player) => {
    if (!isIdle(player) || daysIdle(position, player, day) % idleDays !== 0) return false;
    const index = order.indexOf(player);
    const below = order[index + 1];
    if (below === undefined || isIdle(below)) return false;
    order = movedTo(order, player, index + 1);
    return true;
  });
}
