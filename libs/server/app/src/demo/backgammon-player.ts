import { formatPlay, legalPlays, type BackgammonView, type Board } from '@scorebook/backgammon';
import type { Action } from '@scorebook/contracts';
import { otherSeat, type Seat } from '@scorebook/games-core';

const DOUBLING_LEAD = 0.88;
const HOPELESS_LEAD = 0.7;

/** Rough, but enough for games that look like backgammon: make points, hit, leave few blots, get home. */
function merit(board: Board, seat: Seat): number {
  const hits = board[otherSeat(seat)][25] ?? 0;
  return board[seat].reduce((sum, checkers, point) => {
    if (point === 0) return sum + 4 * checkers;
    const made = checkers >= 2 ? (point >= 4 && point <= 8 ? 4 : 2) : 0;
    return (
      sum + made - (checkers === 1 ? 1.5 : 0) - (point > 6 ? 0.3 * checkers : 0) - (point > 18 ? 0.6 * checkers : 0)
    );
  }, 5 * hits);
}

export function chooseBackgammonAction(
  view: BackgammonView,
  seat: Seat,
  actions: readonly Action[],
): Action | undefined {
  const { board, dice, pips } = view;
  const [own, other] = [pips[seat], pips[otherSeat(seat)]];
  if (view.phase === 'doubled') return { type: other < own * HOPELESS_LEAD ? 'drop' : 'take' };
  if (own < other * DOUBLING_LEAD && actions.some(({ type }) => type === 'double')) return { type: 'double' };
  if (!dice) return undefined;
  const [best] = [...legalPlays(board, seat, dice)].sort((a, b) => merit(b.board, seat) - merit(a.board, seat));
  return best && { type: 'move', move: formatPlay(board, seat, best.steps) };
}
