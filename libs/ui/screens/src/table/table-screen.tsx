'use client';

import { GAME_UIS } from '@scorebook/ui-boards';
import { Card, Segmented } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { Page } from '../parts/page';
import { PlayLink } from '../play/play-link';
import { useGameText } from '../text/use-game-text';
import { useText } from '../text/use-text';
import { ClubTable } from './club-table';

export function TableScreen(): ReactNode {
  const t = useText('table');
  const common = useText('common');
  const game = useGameText();
  const [kind, setKind] = useState('');
  const games = GAME_UIS.map((ui) => ({ value: ui.kind, label: game.name(ui.kind) }));

  return (
    <Page title={t('title')} lead={t('lead')} actions={<PlayLink />} width="medium">
      {games.length > 1 && (
        <Segmented
          label={common('game')}
          value={kind}
          options={[{ value: '', label: t('allGames') }, ...games]}
          onChange={setKind}
        />
      )}
      <Card flush>
        <ClubTable kind={kind || undefined} />
      </Card>
    </Page>
  );
}
