import { Badge, Card } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useSeasonPlaces } from '../api/seasons';
import { Item, ItemList } from '../parts/item-list';
import { Details } from '../parts/page';
import { useText } from '../text/use-text';
import { choiceOf, seasonUrl } from './address';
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
