import type { Checkers, CheckerStep, Dice } from '../model';
import { BAR, countAt, OFF, opposing } from './board';
import type { WrittenMove } from './notation';

function landsAsWritten(theirs: Checkers, { to, starred }: WrittenMove): boolean {
  return to > OFF && (starred ? opposing(theirs, to) === 1 : opposing(theirs, to) <= 1);
}

/**
 * The steps of the commonest play, which needs no search: two checkers, each moved by one of two different dice, and
 * neither borne off. Undefined for any other play, legal or not.
 */
export function plainSteps(
  mine: Checkers,
  theirs: Checkers,
  dice: Dice,
  moves: readonly WrittenMove[],
): CheckerStep[] | undefined {
  const one = moves[0];
  const other = moves[1];
  if (!one || !other || moves.length > 2 || dice[0] === dice[1]) return undefined;
  const high = one.from - one.to > other.from - other.to ? one : other;
  const low = high === one ? other : one;
  const isPlain =
    high.from - high.to === Math.max(dice[0], dice[1]) &&
    low.from - low.to === Math.min(dice[0], dice[1]) &&
    high.to !== low.from &&
    low.to !== high.from &&
    countAt(mine, high.from) > 0 &&
    countAt(mine, low.from) > (low.from === high.from ? 1 : 0) &&
    Number(high.from === BAR) + Number(low.from === BAR) === Math.min(countAt(mine, BAR), 2) &&
    landsAsWritten(theirs, high) &&
    landsAsWritten(theirs, low);
  if (!isPlain) return undefined;
  const larger: CheckerStep = [high.from, high.to];
  const smaller: CheckerStep = [low.from, low.to];
  return low.from === BAR && high.from !== BAR ? [smaller, larger] : [larger, smaller];
}
