import { GAME_UIS } from '@scorebook/ui-boards';
import { analysisUrl } from '@scorebook/ui-page';
import { useGameText } from '@scorebook/ui-text';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** Leads to the start of another game or variant. */
export function GameSelect({ kind, variant }: { kind: string; variant: string }): ReactNode {
  const t = useText('study');
  const game = useGameText();
  const router = useRouter();
  return (
    <select
      aria-label={t('game')}
      value={analysisUrl({ kind, variant })}
      onChange={({ target }) => router.push(target.value)}
    >
      {GAME_UIS.map((ui) => (
        <optgroup key={ui.kind} label={game.name(ui.kind)}>
          {ui.variants.map((each) => (
            <option key={each} value={analysisUrl({ kind: ui.kind, variant: each })}>
              {game.variant(ui.kind, each)}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
