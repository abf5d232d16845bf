import { useGameText } from '@scorebook/ui-text';
import { useText } from './messages';

/** With the viewer's piece letters, and in backgammon with its roll. */
export function useMoveText(kind: string): (played: { move: string; dice?: string }) => string {
  const t = useText('explorer');
  const game = useGameText();
  return ({ move, dice }) => (dice ? `${[...dice].join('-')}: ${move || t('noPlay')}` : game.move(kind, move));
}
