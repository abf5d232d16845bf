import type { Step } from '@scorebook/contracts';
import { useGameText } from '@scorebook/ui-text';
import { useText } from '../messages';
import { isReply, numberOf } from './rows';

/** A move with its number, as in "12… Nf6", for where no column tells it. */
export function useMoveLabel(kind: string): (step: Step) => string {
  const t = useText('moves');
  const game = useGameText();
  return (step) => {
    const [number, move] = [numberOf(step), game.step(kind, step)];
    return number === null
      ? move
      : t(isReply(step) ? 'numberedReply' : 'numberedMove', { number: String(number), move });
  };
}
