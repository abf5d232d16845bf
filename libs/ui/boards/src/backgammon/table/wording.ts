import { applyStep, formatPlay, type BackgammonView, type Board, type Dice } from '@scorebook/backgammon';
import { BAR, OFF } from '../play/places';

export function diceText(dice: Dice): string {
  return `${Math.max(...dice)}-${Math.min(...dice)}`;
}

/** A view lacks the board before its last play, so hits are starred only if that board was shown `earlier`. */
export function playText({ board, lastPlay }: BackgammonView, earlier: Board | null): string {
  if (!lastPlay) return '';
  const { seat, steps } = lastPlay;
  const reached = earlier && steps.reduce((before, step) => applyStep(before, seat, step), earlier);
  if (earlier && reached?.join() === board.join()) return formatPlay(earlier, seat, steps);
  return steps.map(([from, to]) => `${from === BAR ? 'bar' : from}/${to === OFF ? 'off' : to}`).join(' ');
}
