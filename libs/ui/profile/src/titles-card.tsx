import type { PlayerResults } from '@scorebook/contracts';
import { Card, Item, ItemList } from '@scorebook/ui-kit';
import { Details, tournamentUrl } from '@scorebook/ui-page';
import { useFormats, useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from './messages';

export function TitlesCard({ results: { titles } }: { results: PlayerResults }): ReactNode {
  const t = useText('player');
  const game = useGameText();
  const { day } = useFormats();
  if (titles.length === 0) return null;
  return (
    <Card flush title={t('titles')}>
      <ItemList>
        {titles.map(({ id, name, kind, playedOn }) => (
          <Item
            key={id}
            href={tournamentUrl(id)}
            title={name}
            details={<Details items={[game.name(kind), day(playedOn)]} />}
          />
        ))}
      </ItemList>
    </Card>
  );
}
