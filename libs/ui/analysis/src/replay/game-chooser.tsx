import type { Replay } from '@scorebook/contracts';
import type { BySeat } from '@scorebook/games-core';
import type { GameUi } from '@scorebook/ui-boards';
import type { ReactNode } from 'react';
import { useText } from '../messages';

interface GameChooserProps {
  ui: GameUi;
  names: BySeat<string>;
  replay: Replay;
  game: number;
  onChoose: (game: number) => void;
}

export function GameChooser({ ui, names, replay: { games }, game, onChoose }: GameChooserProps): ReactNode {
  const t = useText('replay');
  if (games.length < 2) return null;

  function labelOf({ number, result, score, legal }: Replay['games'][number]): string {
    const values = { number, first: ui.formatScore(score[0]), second: ui.formatScore(score[1]) };
    const label = !result
      ? t('game.unfinished', values)
      : result.winner === null
        ? t('game.drawn', values)
        : t('game.won', { ...values, name: names[result.winner] });
    return legal ? label : t('game.flagged', { label });
  }

  return (
    <select aria-label={t('game.label')} value={game} onChange={({ target }) => onChoose(Number(target.value))}>
      {games.map((each) => (
        <option key={each.number} value={each.number}>
          {labelOf(each)}
        </option>
      ))}
    </select>
  );
}
