import type { Tournament } from '@scorebook/contracts';
import { Button, Notice, Row, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { makeDraft } from '../../api/console';
import { isRefusal } from '../../api/http';
import { useWrite } from '../../api/use-write';
import { ErrorNotice } from '../../parts/error-notice';
import { useText } from '../../text/use-text';
import { FinishButton } from '../finish-button';
import { ForbiddenPairsButton } from '../rules/forbidden-pairs';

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
