import { Badge, Card, Item, ItemList } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { choiceOf, seasonUrl } from './address';
import { useSeasonPlaces } from './api';
import { useText } from './messages';
import { useSeasonText } from './use-season-text';

/** A member's titles and places on published lists, if there are any. */
export function SeasonPlacesCard({ member }: { member: string }): ReactNode {
  const t = useText('seasons');
  const text = useSeasonText();
  const places = useSeasonPlaces(member).data?.items ?? [];
  if (places.length === 0) return null;
  return (
    <Card flush title={t('title')}>
      <ItemList>
        {places.map((place, index) => (
          <Item
            key={index}
            href={seasonUrl(place.season.id, choiceOf(place))}
            title={place.season.name}
            details={
              <Details
                items={[text.list(place), t('placeOf', { rank: place.rank, of: place.of, total: place.total })]}
              />
            }
          >
            {place.title && <Badge tone="accent">{t('champion')}</Badge>}
          </Item>
        ))}
      </ItemList>
    </Card>
  );
}
