import type { Prizes, Tournament } from '@scorebook/contracts';
import { useHasRole, usePrizes } from '@scorebook/ui-api';
import { Card, EmptyState, Item, ItemList, Muted, Stack } from '@scorebook/ui-kit';
import { Details, Loaded } from '@scorebook/ui-page';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { EditPrizesButton } from './prize-editor';
import { usePrizeText } from './use-prize-text';
import styles from './prize-fields.module.css';

export function PrizesView({ tournament }: { tournament: Tournament }): ReactNode {
  return (
    <Loaded query={usePrizes(tournament.id)}>{(prizes) => <Lists tournament={tournament} prizes={prizes} />}</Loaded>
  );
}

function Lists({ tournament, prizes }: { tournament: Tournament; prizes: Prizes }): ReactNode {
  const t = useText('prizes');
  const text = usePrizeText(prizes);
  const edit = useHasRole('arbiter') && <EditPrizesButton tournament={tournament} />;
  const { items, payouts, final } = prizes;
  return (
    <Stack>
      {payouts.length > 0 && (
        <Card flush title={t(final ? 'sheets.prizes' : 'prizes.provisional')}>
          <ItemList>
            {payouts.map((payout) => (
              <Item
                key={payout.winner.id}
                title={[payout.winner.rank, text.name(payout.winner)].filter(Boolean).join('. ')}
                details={<Details items={text.why(payout)} />}
              >
                <b className={styles.worth}>{text.gets(payout)}</b>
              </Item>
            ))}
          </ItemList>
        </Card>
      )}
      {items.length > 0 && <Muted>{text.notes.join(' ')}</Muted>}
      <Card flush title={t('prizes.offered')} action={edit}>
        {items.length === 0 ? (
          <EmptyState icon={<Award />} title={t('prizes.none')} />
        ) : (
          <ItemList>
            {items.map((prize, index) => (
              <Item
                key={index}
                title={text.label(prize)}
                details={payouts.length > 0 && prize.winners.length === 0 && t('prizes.notWon')}
              >
                <span className={styles.worth}>{text.value(prize)}</span>
              </Item>
            ))}
          </ItemList>
        )}
      </Card>
    </Stack>
  );
}
