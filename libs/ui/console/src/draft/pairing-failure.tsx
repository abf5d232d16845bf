import type { NewDraft, Tournament } from '@scorebook/contracts';
import { isRefusal, useWrite } from '@scorebook/ui-api';
import { findFormatUi } from '@scorebook/ui-formats';
import { Button, Notice, Row, Stack } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { Suspense, type ReactNode } from 'react';
import { useText } from '../messages';
import { ForbiddenPairsButton } from '../rules/forbidden-pairs';
import { FinishButton } from '../steps/finish-button';
import { makeDraft } from './api';

interface PairingFailureProps {
  tournament: Tournament;
  round?: 'next' | 'current';
  error: unknown;
}

/** Why a round could not be paired and, at a dead end, the ways out. */
export function PairingFailure({ tournament, round = 'next', error }: PairingFailureProps): ReactNode {
  const t = useText('console');
  const retry = useWrite((how: NewDraft) => makeDraft(tournament.id, { round, ...how }));
  if (!isRefusal(error, 'no-legal-pairing')) return <ErrorNotice error={error} />;

  const { params = {} } = error.problem;
  const { cause = '', players = '' } = params;
  const DeadEnd = findFormatUi(tournament.format)?.console?.DeadEnd;
  const concerned = players && <p>{t('deadEnd.players', { players: String(players) })}</p>;
  return (
    <Notice tone="danger">
      <Stack gap="s">
        <strong>{t('deadEnd.title')}</strong>
        {DeadEnd ? (
          <Suspense>
            <DeadEnd params={params} busy={retry.isPending} onPair={(rules) => retry.mutate({ rules })}>
              {concerned}
            </DeadEnd>
          </Suspense>
        ) : (
          <>
            <p>{t('deadEnd.why', { cause: String(cause).replace('-', '') })}</p>
            {concerned}
          </>
        )}
        <Row>
          <Button size="small" disabled={retry.isPending} onClick={() => retry.mutate({ by: 'hand' })}>
            {t('deadEnd.byHand')}
          </Button>
          <ForbiddenPairsButton tournament={tournament} />
          {tournament.published > 0 && <FinishButton tournament={tournament} />}
        </Row>
        <ErrorNotice error={retry.error} />
      </Stack>
    </Notice>
  );
}
