'use client';

import type { SeasonSummary } from '@scorebook/contracts';
import { useHasRole } from '@scorebook/ui-api';
import { Badge, Card, EmptyState, Item, ItemList, LinkButton } from '@scorebook/ui-kit';
import { Loaded, Page, routes, withQuery } from '@scorebook/ui-page';
import { CalendarRange, Plus } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { seasonUrl } from './address';
import { useSeasons } from './api';
import { useText } from './messages';
import { SeasonFacts } from './season-facts';
import { SeasonForm } from './season-form';

export function SeasonsScreen(): ReactNode {
  const t = useText('seasons');
  const arbiter = useHasRole('arbiter');
  const creating = useSearchParams().has('new');
  const seasons = useSeasons();
  if (arbiter && creating) return <SeasonForm />;

  const item = (season: SeasonSummary): ReactNode => (
    <Item key={season.id} href={seasonUrl(season.id)} title={season.name} details={<SeasonFacts season={season} />}>
      <Badge tone={season.status === 'running' ? 'accent' : 'neutral'}>{t(`status.${season.status}`)}</Badge>
    </Item>
  );
  return (
    <Page
      title={t('title')}
      lead={t('lead')}
      width="medium"
      actions={
        arbiter && (
          <LinkButton href={withQuery(routes.seasons, { new: 1 })} variant="primary">
            <Plus />
            {t('new')}
          </LinkButton>
        )
      }
    >
      <Card flush>
        <Loaded query={seasons}>
          {({ items }) =>
            items.length > 0 ? (
              <ItemList>{items.map(item)}</ItemList>
            ) : (
              <EmptyState
                icon={<CalendarRange />}
                title={t('empty')}
                text={t(arbiter ? 'emptyForArbiter' : 'emptyForPlayer')}
              />
            )
          }
        </Loaded>
      </Card>
    </Page>
  );
}
