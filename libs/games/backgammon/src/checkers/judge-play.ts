import { ok, otherSeat, type Result, type Seat } from '@scorebook/games-core';
import type { Board, CheckerStep, Dice } from '../model';
import { refuse } from '../refusals';
import { OFF, opposing, rearmost } from './board';
import { isDouble } from './dice';
import { compulsoryOrders } from './legal-plays';
import { formatPlay, parseMoves, type WrittenMove } from './notation';
import { checkersAfter, explainIllegalPlay } from './play-faults';
import { plainSteps } from './plain-steps';
import { findRoutes, type Route } from './routes';

export type Reading = readonly CheckerStep[];

/**
 * The legal plays that written moves can stand for, judged by the position they give: none for an illegal play, and
 * several when a merged step leaves open what it hits. The same position always yields the same steps.
 */
export function readingsOf(board: Board, seat: Seat, dice: Dice, moves: readonly WrittenMove[]): Reading[] {
  const plain = plainSteps(board[seat], board[otherSeat(seat)], dice, moves);
  return plain ? [plain] : searchReadings(board, seat, dice, moves);
}

/** The same as `readingsOf`, for any play. */
export function searchReadings(board: Board, seat: Seat, dice: Dice, moves: readonly WrittenMove[]): Reading[] {
  if (moves.some(({ from, to }) => to >= from)) return [];
  const theirs = board[otherSeat(seat)];
  const hits = moves.reduce((bits, { to }) => (opposing(theirs, to) === 1 ? bits | (1 << to) : bits), 0);
  const routes = legalRoutes(board, seat, dice, moves);
  const asWritten = routes.find((route) => route.hits === hits);
  const starsAStopOver = moves.some(({ to, starred }) => starred && opposing(theirs, to) === 0);
  if (asWritten && !starsAStopOver) return [asWritten.steps];

  const hittingMore = mayHideAStopOver(board, seat, dice, moves)
    ? routes.filter((route) => route.hits !== hits && (route.hits & hits) === hits)
    : [];
  if (hittingMore.length === 0) return asWritten ? [asWritten.steps] : [];
  return hittingMore
    .filter((route, index) => hittingMore.findIndex((other) => other.hits === route.hits) === index)
    .map((route) => route.steps);
}

function legalRoutes(board: Board, seat: Seat, dice: Dice, moves: readonly WrittenMove[]): Route[] {
  const routes = findRoutes(board, seat, dice, moves);
  const complete = routes.filter((route) => route.steps.length === (isDouble(dice) ? 4 : 2));
  if (complete.length > 0 || routes.length === 0) return complete;
  const [order = []] = compulsoryOrders(board, seat, dice);
  return routes.filter(({ steps, firstDie }) => steps.length === order.length && firstDie === (order[0] ?? firstDie));
}

/**
 * Whether a written move could have stopped on a point in between. An unstarred move that one die covers is taken as
 * direct, unless the play ends the game, when a hit on the way makes no difference.
 */
function mayHideAStopOver(board: Board, seat: Seat, dice: Dice, moves: readonly WrittenMove[]): boolean {
  const takesOneDie = ({ from, to }: WrittenMove): boolean =>
    dice.some((die) => from - to === die || (to === OFF && from < die));
  return (
    moves.some((move) => move.starred || !takesOneDie(move)) || rearmost(checkersAfter(board[seat], moves)) === OFF
  );
}

/** Reads a play in any usual spelling and returns one step for each die, or the rule that it breaks. */
export function parsePlay(board: Board, seat: Seat, dice: Dice, text: string): Result<readonly CheckerStep[]> {
  const moves = parseMoves(text);
  if (!moves) return refuse('unreadable-play');
  const namesAClosedPoint = moves.some(({ to }) => opposing(board[otherSeat(seat)], to) > 1);
  const [reading, other] = namesAClosedPoint ? [] : readingsOf(board, seat, dice, moves);
  if (!reading) return explainIllegalPlay(board, seat, dice, moves);
  if (!other) return ok(reading);
  return refuse('ambiguous-play', { first: formatPlay(board, seat, reading), second: formatPlay(board, seat, other) });
}
