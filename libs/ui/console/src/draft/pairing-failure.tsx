import type { Tournament } from '@scorebook/contracts';
import { isRefusal, useWrite } from '@scorebook/ui-api';
import { Button, Notice, Row, Stack } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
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
  const byHand = useWrite(() => makeDraft(tournament.id, { round, by: 'hand' }));
  if (!isRefusal(error, 'no-legal-pairing')) return <ErrorNotice error={error} />;

  const { cause = '', players = '' } = error.problem.params ?? {};
  return (
    <Notice tone="danger">
      <Stack gap="s">
        <strong>{t('deadEnd.title')}</strong>
        <p>{t('deadEnd.why', { cause: String(cause).replace('-', '') })}</p>
        {players && <p>{t('deadEnd.players', { players: String(players) })}</p>}
        <Row>
          <Button size="small" disabled={byHand.isPending} onClick={() => byHand.mutate()}>
            {t('deadEnd.byHand')}
          </Button>
          <ForbiddenPairsButton tournament={tournament} />
          {tournament.published > 0 && <FinishButton tournament={tournament} />}
        </Row>
        <ErrorNotice error={byHand.error} />
      </Stack>
    </Notice>
  );
}
