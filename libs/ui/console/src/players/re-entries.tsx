import type { Tournament } from '@scorebook/contracts';
import { isRefusal, useWrite, writeMinimal } from '@scorebook/ui-api';
import { useEntrants } from '@scorebook/ui-fixtures';
import { Button, Card, lineStyles, Notice } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { useFormatter } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

/** Those who may enter again just now; nothing at all when there is nobody. */
export function ReEntries({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('consolePlayers');
  const entrants = useEntrants(tournament);
  const [asked, setAsked] = useState<string>();
  return (
    <>
      {tournament.reEntry.length > 0 && (
        <Card flush title={t('reEntry.title')}>
          <ul className={lineStyles.lines}>
            {tournament.reEntry.map((player) => (
              <li key={player}>
                <div>{entrants.name(player)}</div>
                <Button
                  size="small"
                  aria-label={t('reEntry.named', { name: entrants.name(player) })}
                  onClick={() => setAsked(player)}
                >
                  {t('reEntry.label')}
                </Button>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {asked && <ReEntryDialog tournament={tournament} player={asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}

interface ReEntryProps {
  tournament: Tournament;
  player: string;
  onClose: () => void;
}

/** Which place is taken depends on who re-enters, so only a refusal tells which match would be called off. */
function ReEntryDialog({ tournament, player, onClose }: ReEntryProps): ReactNode {
  const t = useText('consolePlayers');
  const format = useFormatter();
  const entrants = useEntrants(tournament);
  const enter = useWrite(
    (callOff: string[]) =>
      writeMinimal('POST /tournaments/{id}/entries/{player}/re-entry', {
        path: { id: tournament.id, player },
        body: { callOff },
      }),
    onClose,
  );
  const named = isRefusal(enter.error, 'match-at-table')
    ? String(enter.error.problem.params?.fixtures).split(/[\s,]+/)
    : [];
  const callsOff = tournament.fixtures.filter(({ id }) => named.includes(id));
  return (
    <FormDialog
      title={t('reEntry.named', { name: entrants.name(player) })}
      status={callsOff.length > 0 ? { isPending: false, error: null } : enter}
      submitLabel={t(callsOff.length > 0 ? 'late.callOff' : 'reEntry.label')}
      onSubmit={() => enter.mutate(named)}
      onCancel={onClose}
    >
      <p>{t('reEntry.consequence')}</p>
      {callsOff.map(({ id, players, table }) => (
        <Notice key={id} tone="warning">
          {t('late.callsOff', {
            names: format.list(players.flatMap((each) => (each ? entrants.name(each) : []))),
            table: table ?? 0,
          })}
        </Notice>
      ))}
    </FormDialog>
  );
}
