import { useMemberRatings } from '@scorebook/ui-api';
import { Card, Item, ItemList, Link } from '@scorebook/ui-kit';
import { playerUrl } from '@scorebook/ui-page';
import { UpdatingNotice, useRatingText } from '@scorebook/ui-ratings';
import type { ReactNode } from 'react';
import { useText } from '../messages';

const SHOWN = 4;

export function MyRatings({ viewerId }: { viewerId: string }): ReactNode {
  const t = useText('home');
  const text = useRatingText();
  const { items: ratings = [], updating } = useMemberRatings(viewerId).data ?? {};
  if (ratings.length === 0) return null;
  return (
    <>
      {updating && <UpdatingNotice />}
      <Card flush title={t('myRatings')} action={<Link href={playerUrl(viewerId)}>{t('myPage')}</Link>}>
        <ItemList>
          {ratings.slice(0, SHOWN).map(({ kind, variant, speed, ...shown }) => (
            <Item
              key={[kind, variant, speed].join()}
              href={playerUrl(viewerId, { kind, variant, speed })}
              title={text.pool({ kind, variant, speed })}
            >
              <b>{text.rating(shown)}</b>
            </Item>
          ))}
        </ItemList>
      </Card>
    </>
  );
}
