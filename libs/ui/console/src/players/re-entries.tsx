import type { Tournament } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { useEntrants } from '@scorebook/ui-fixtures';
import { Button, Card, lineStyles, Notice } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { CallOffFields } from './call-off-fields';

type Offer = NonNullable<Tournament['reEntry']>[number];

/** Those who may enter again just now; nothing at all when there is nobody. */
export function ReEntries({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('consolePlayers');
  const entrants = useEntrants(tournament);
  const [asked, setAsked] = useState<Offer>();
  const { reEntry: offers = [] } = tournament;
  return (
    <>
      {offers.length > 0 && (
        <Card flush title={t('reEntry.title')}>
          <ul className={lineStyles.lines}>
            {offers.map((offer) => (
              <li key={offer.player}>
                <div>{entrants.name(offer.player)}</div>
                <Button
                  size="small"
                  aria-label={t('reEntry.named', { name: entrants.name(offer.player) })}
                  onClick={() => setAsked(offer)}
                >
                  {t('reEntry.label')}
                </Button>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {asked && (
        <ReEntryDialog
          tournament={tournament}
          offer={offers.find(({ player }) => player === asked.player) ?? asked}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

interface ReEntryProps {
  tournament: Tournament;
  offer: Offer;
  onClose: () => void;
}

function ReEntryDialog({ tournament, offer: { player, callsOff, leaves }, onClose }: ReEntryProps): ReactNode {
  const t = useText('consolePlayers');
  const entrants = useEntrants(tournament);
  const [agreed, setAgreed] = useState<string[]>([]);
  const enter = useWrite(
    () =>
      writeMinimal('POST /tournaments/{id}/entries/{player}/re-entry', {
        path: { id: tournament.id, player },
        body: { callOff: agreed },
      }),
    onClose,
  );
  return (
    <FormDialog
      title={t('reEntry.named', { name: entrants.name(player) })}
      status={enter}
      submitLabel={t('reEntry.label')}
      incomplete={callsOff.some((id) => !agreed.includes(id))}
      onSubmit={() => enter.mutate()}
      onCancel={onClose}
    >
      <p>{t('reEntry.consequence')}</p>
      {leaves && <Notice tone="warning">{t('reEntry.leaves')}</Notice>}
      <CallOffFields {...{ tournament, callsOff, agreed }} onChange={setAgreed} />
    </FormDialog>
  );
}
