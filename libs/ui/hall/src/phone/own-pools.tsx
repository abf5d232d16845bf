import { useAnyPools, usePools, usePoolText } from '@scorebook/ui-fixtures';
import { customsOf } from '@scorebook/ui-formats';
import { Badge, Card, Item, ItemList } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { ownEntries, type PlayerProps } from './own-fixtures';

/** Which pools the player is in, and what they have won. */
export function OwnPools(props: PlayerProps): ReactNode {
  const { tournament, viewerId } = props;
  const t = useText('pools');
  const text = usePoolText();
  const any = useAnyPools(tournament, customsOf(tournament).extras === true);
  const { items = [], final } = usePools(tournament.id, any).data ?? {};
  return (
    items.length > 0 && (
      <Card flush title={t('title')}>
        <ItemList>
          {items.map((pool) => {
            const amount =
              final &&
              ownEntries(props)
                .map((entry) => text.wins(pool, entry))
                .find(Boolean);
            const paid = text.hasPaid(pool, viewerId);
            return (
              <Item key={pool.number} title={pool.label} details={text.terms(pool)}>
                <Badge tone={paid ? 'accent' : 'neutral'}>
                  {amount ? t('wins', { amount }) : t(paid ? 'paid' : 'unpaid')}
                </Badge>
              </Item>
            );
          })}
        </ItemList>
      </Card>
    )
  );
}
