import type { Entrant, NewRequest } from '@scorebook/contracts';
import { closeRequest, useWrite, writeMinimal } from '@scorebook/ui-api';
import { numbersTo } from '@scorebook/ui-fixtures';
import { phoneStyles, useEntryText } from '@scorebook/ui-formats';
import { Button, Card, Field, Notice, Row } from '@scorebook/ui-kit';
import { ConfirmButton, ErrorNotice, FormDialog } from '@scorebook/ui-page';
import { BellRing, CalendarOff, LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { askArbiter } from './api';
import { Excuses } from './excuses';
import { currentFixtures, type PlayerProps } from './own-fixtures';

/** Calling the arbiter, asking for a bye, and withdrawing. */
export function RequestsCard(props: PlayerProps & { entrant: Entrant }): ReactNode {
  const { tournament, viewerId, entrant } = props;
  const t = useText('phone');
  const { id, name, status, published, rules } = tournament;
  const withdrawal = useEntryText(tournament, 'withdrawal');
  const [askingBye, setAskingBye] = useState(false);
  const ask = useWrite(
    (request: NewRequest) => askArbiter(id, request),
    () => setAskingBye(false),
  );
  const close = useWrite((number: number) => closeRequest(id, number));
  const requests = tournament.requests.filter(({ player, type }) => player.id === viewerId && type !== 'entry');
  const playing = status !== 'finished' && (entrant.status === 'active' || entrant.status === 'absent');
  const coming =
    playing && tournament.traits.paired && !tournament.traits.absences ? numbersTo(rules.rounds).slice(published) : [];
  const free = coming.filter(
    (round) => !entrant.byes[round] && !requests.some((each) => each.round === round && !each.declined),
  );
  const leaving = tournament.traits.paired ? 'paired' : tournament.traits.bracket ? 'bracket' : 'roundRobin';

  return (
    <Card title={t('requests.title')}>
      {requests.map(({ number, type, round, declined }) => (
        <Notice key={number} tone={declined ? 'warning' : 'info'}>
          <Row justify="between">
            {t(`requests.${declined && type === 'bye' ? 'declined.bye' : (`open.${type}` as const)}`, {
              round: round ?? 0,
            })}
            <Button size="small" disabled={close.isPending} onClick={() => close.mutate(number)}>
              {t(declined ? 'requests.dismiss' : 'requests.takeBack')}
            </Button>
          </Row>
        </Notice>
      ))}
      {coming.map((round) => {
        const bye = entrant.byes[round];
        return (
          bye && (
            <Notice key={round} tone="success">
              {t('bye.granted', { round, bye })}
            </Notice>
          )
        );
      })}
      {playing && tournament.traits.absences && (status === 'draft' || currentFixtures(props).length > 0) && (
        <Excuses tournament={tournament} entrant={entrant} />
      )}
      <div className={phoneStyles.actions}>
        <Button
          disabled={ask.isPending || requests.some(({ type }) => type === 'call')}
          onClick={() => ask.mutate({ type: 'call' })}
        >
          <BellRing />
          {t('requests.call')}
        </Button>
        {free.length > 0 && (
          <Button onClick={() => setAskingBye(true)}>
            <CalendarOff />
            {t('bye.open')}
          </Button>
        )}
        {playing && status === 'running' && !tournament.traits.openEntry && (
          <ConfirmButton
            icon={<LogOut />}
            label={t('withdraw.label')}
            question={t('withdraw.question', { name })}
            consequence={withdrawal ?? t(`withdraw.${leaving}`)}
            perform={() =>
              writeMinimal('POST /tournaments/{id}/entries/{player}/withdrawal', { path: { id, player: viewerId } })
            }
          />
        )}
      </div>
      <ErrorNotice error={close.error ?? (!askingBye && ask.error)} />
      {askingBye && (
        <FormDialog
          title={t('bye.open')}
          status={ask}
          submitLabel={t('bye.send')}
          onSubmit={(field) => ask.mutate({ type: 'bye', round: Number(field('round')) })}
          onCancel={() => setAskingBye(false)}
        >
          <Field label={t('bye.round')} hint={t('bye.hint', { most: rules.byeLimit })}>
            <select name="round">
              {free.map((round) => (
                <option key={round} value={round}>
                  {t('round', { round })}
                </option>
              ))}
            </select>
          </Field>
        </FormDialog>
      )}
    </Card>
  );
}
