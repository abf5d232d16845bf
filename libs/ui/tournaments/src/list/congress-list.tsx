import type { Congress } from '@scorebook/contracts';
import { useCongresses } from '@scorebook/ui-api';
import { Card, Item, ItemList } from '@scorebook/ui-kit';
import { congressUrl, Details } from '@scorebook/ui-page';
import { localDay } from '@scorebook/ui-text';
import { useFormatter } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

export function CongressFacts({ congress }: { congress: Congress }): ReactNode {
  const t = useText('tournaments');
  const { firstDay, lastDay, venue, city, sections } = congress;
  const days = useFormatter().dateTimeRange(new Date(firstDay), new Date(lastDay), {
    dateStyle: 'medium',
    timeZone: 'UTC',
  });
  return (
    <Details items={[days, [venue, city].filter(Boolean).join(', '), t('sections', { count: sections.length })]} />
  );
}

/** Events with sections; nothing at all when there is none. `coming` leaves out those that are over. */
export function CongressList({ coming }: { coming?: boolean }): ReactNode {
  const t = useText('tournaments');
  const [today] = useState(() => localDay());
  const shown = useCongresses(coming ? today : undefined).data?.items ?? [];
  if (shown.length === 0) return null;
  return (
    <Card flush title={t('congresses')}>
      <ItemList>
        {shown.map((congress) => (
          <Item
            key={congress.id}
            href={congressUrl(congress.id)}
            title={congress.name}
            details={<CongressFacts congress={congress} />}
          />
        ))}
      </ItemList>
    </Card>
  );
}
