import type { Tournament } from '@scorebook/contracts';
import { useHasRole, usePrizes } from '@scorebook/ui-api';
import { Card, EmptyState, Item, ItemList, Muted, Stack } from '@scorebook/ui-kit';
import { Details, Loaded } from '@scorebook/ui-page';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { EditPrizesButton } from './prize-editor';
import { usePrizeText } from './use-prize-text';

export function PrizesView({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('prizes');
  const text = usePrizeText();
  const edit = useHasRole('arbiter') && <EditPrizesButton tournament={tournament} />;
  return (
    <Loaded query={usePrizes(tournament.id)}>
      {({ items, final }) => (
        <Stack>
          <Card flush title={t(final || items.length === 0 ? 'sheets.prizes' : 'prizes.provisional')} action={edit}>
            {items.length === 0 ? (
              <EmptyState icon={<Award />} title={t('prizes.none')} />
            ) : (
              <ItemList>
                {items.map((prize, index) => (
                  <Item
                    key={index}
                    title={text.label(prize)}
                    details={<Details items={[text.winners(prize), text.value(prize)]} />}
                  />
                ))}
              </ItemList>
            )}
          </Card>
          {items.length > 0 && <Muted>{t('prizes.rule')}</Muted>}
        </Stack>
      )}
    </Loaded>
  );
}
