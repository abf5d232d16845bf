import type { PlayerResults } from '@scorebook/contracts';
import { Card } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { Item, ItemList } from '../parts/item-list';
import { Details } from '../parts/page';
import { tournamentUrl } from '../routes';
import { useFormats } from '../text/use-formats';
import { useGameText } from '../text/use-game-text';
import { useText } from '../text/use-text';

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
