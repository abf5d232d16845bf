import type { Entrant, Person, Tournament } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { isSeatedIn, roundAhead, useEntrants } from '@scorebook/ui-fixtures';
import { Button, Card, lineStyles, Muted } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { LateEntryButton, LateEntryDialog } from './late-entry';

/** How many are here for the round at hand, and who is not. */
export function Attendance({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('consolePlayers');
  const hall = useText('consoleHall');
  const excuses = useText('excuses');
  const [arrived, setArrived] = useState<Person>();
  const names = useEntrants(tournament);
  const confirm = useWrite((player: string) =>
    writeMinimal('PATCH /tournaments/{id}/entries/{player}', {
      path: { id: tournament.id, player },
      body: { status: 'active' },
    }),
  );
  const round = roundAhead(tournament);

  function whyAway({ id, status, byes, absences }: Entrant): string | null {
    const absence = absences?.[round];
    if (absence && !isSeatedIn(tournament, round, id)) return excuses(absence);
    if (status !== 'active') return t(`status.${status}`);
    const bye = byes[round];
    return bye && !isSeatedIn(tournament, round, id) ? t('byeInRound', { bye, round }) : null;
  }

  const away = tournament.entrants.filter((entrant) => whyAway(entrant) !== null);
  const total = tournament.entrants.length;
  return (
    <Card
      flush
      title={t('present', { count: total - away.length, total: total + tournament.expected.length })}
      action={<LateEntryButton tournament={tournament} />}
    >
      <ul className={lineStyles.lines}>
        {away.map((entrant) => (
          <li key={entrant.id}>
            <div>
              {names.name(entrant.id)}
              <Muted>{whyAway(entrant)}</Muted>
            </div>
            {entrant.status === 'absent' && (
              <Button size="small" disabled={confirm.isPending} onClick={() => confirm.mutate(entrant.id)}>
                {t('confirmPresent')}
              </Button>
            )}
          </li>
        ))}
        {tournament.status === 'running' &&
          tournament.expected.map((person) => (
            <li key={person.id}>
              <div>
                {names.name(person.id)}
                <Muted>{hall('checkIn.missing')}</Muted>
              </div>
              <Button size="small" onClick={() => setArrived(person)}>
                {hall('checkIn.arrived')}
              </Button>
            </li>
          ))}
      </ul>
      {arrived && <LateEntryDialog tournament={tournament} member={arrived} onClose={() => setArrived(undefined)} />}
      <div className={lineStyles.inset}>
        <ErrorNotice error={confirm.error} />
      </div>
    </Card>
  );
}
