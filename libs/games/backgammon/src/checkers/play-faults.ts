import { otherSeat, type Refused, type Seat } from '@scorebook/games-core';
import type { Board, Checkers, Dice } from '../model';
import { refuse } from '../refusals';
import { BAR, boardOf, countAt, HOME_EDGE, OFF, opposing, rearmost, shift, sideWith } from './board';
import { formatDice, largerFirst } from './dice';
import { compulsoryOrders } from './legal-plays';
import { pointName, type WrittenMove } from './notation';
import { findRoutes } from './routes';

export function checkersAfter(mine: Checkers, moves: readonly WrittenMove[]): Checkers {
  const after = mine.slice();
  for (const { from, to } of moves) shift(after, from, to);
  return after;
}

function spell({ from, to }: WrittenMove): { step: string } {
  return { step: `${pointName(from)}/${pointName(to)}` };
}

/** Names the rule that an illegal play breaks, the plainest one first. */
export function explainIllegalPlay(board: Board, seat: Seat, dice: Dice, moves: readonly WrittenMove[]): Refused {
  const theirs = board[otherSeat(seat)];
  const after = checkersAfter(board[seat], moves);

  const backward = moves.find(({ from, to }) => to >= from);
  if (backward) return refuse('wrong-direction', spell(backward));
  const unmanned = moves.find(({ from }) => countAt(after, from) < 0);
  if (unmanned) return refuse('no-checker', spell(unmanned));
  const entersOnly = moves.every(({ from, to }) => from === BAR && from - to <= Math.max(...dice));
  if (countAt(after, BAR) > 0 && !entersOnly) return refuse('moved-while-on-bar');
  const blocked = moves.find(({ to }) => opposing(theirs, to) > 1);
  if (blocked) return refuse('blocked-point', { point: blocked.to });
  const bearOffs = moves.filter(({ to }) => to === OFF);
  if (bearOffs.length > 0 && rearmost(after) > HOME_EDGE) return refuse('early-bearoff');
  if (findRoutes(board, seat, dice, moves).length > 0) return explainUnusedDice(board, seat, dice, moves);

  const nobody = sideWith(() => 0);
  const [unopposed] = findRoutes(boardOf(seat, board[seat], nobody), seat, dice, moves);
  const stopOver = unopposed?.steps.find(([, to]) => opposing(theirs, to) > 1);
  if (stopOver) return refuse('blocked-point', { point: stopOver[1] });
  const skipsHigher = bearOffs.find(
    ({ from }) => from < rearmost(after) && from < Math.max(...dice) && !dice.includes(from),
  );
  if (skipsHigher) return refuse('higher-checker-first', spell(skipsHigher));
  return refuse('wrong-distance', { dice: formatDice(dice) });
}

function explainUnusedDice(board: Board, seat: Seat, dice: Dice, moves: readonly WrittenMove[]): Refused {
  const required = compulsoryOrders(board, seat, dice)[0]?.length ?? 0;
  if (required === 1 && moves.length > 0) return refuse('smaller-die', { die: largerFirst(dice)[0] });
  return refuse('die-not-played', { dice: formatDice(dice), required });
}
