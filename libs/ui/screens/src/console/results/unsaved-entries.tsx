import type { Tournament } from '@scorebook/contracts';
import { Button, Notice, Row, Stack } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { isRefusal } from '../../api/http';
import { useErrorText } from '../../parts/error-notice';
import { useText } from '../../text/use-text';
import { useEntrants } from '../../tournaments/bracket/entrants';
import { latestOutcome, sameOutcome, useOutcomeText } from '../../tournaments/result/outcome';
import { ResultDialog } from '../../tournaments/result/result-dialog';
import styles from './result-desk.module.css';
import type { EntryQueue, Failure } from './use-entry-queue';

interface Props {
  tournament: Tournament;
  queue: EntryQueue;
}

/** Whatever was typed and is not on record. It stays in sight until the arbiter has dealt with it. */
export function UnsavedEntries({ tournament, queue }: Props): ReactNode {
  const t = useText('console');
  return (
    <div className={styles.unsaved}>
      {queue.stalled && <Notice tone="warning">{t('unsaved.stalled', { count: queue.pending.length })}</Notice>}
      {queue.failures.map((failure, index) => (
        <FailedEntry key={`${failure.board.id}:${index}`} tournament={tournament} queue={queue} failure={failure} />
      ))}
    </div>
  );
}

function FailedEntry({ tournament, queue, failure }: Props & { failure: Failure }): ReactNode {
  const t = useText('console');
  const describe = useErrorText();
  const entrants = useEntrants(tournament);
  const outcomeText = useOutcomeText(tournament);
  const [opened, setOpened] = useState(false);
  const { board, outcome, error } = failure;
  const now = tournament.fixtures.find(({ id }) => id === board.id);
  if (now && !opened && sameOutcome(latestOutcome(now), outcome)) return null;

  const [first, second] = board.players;
  const names = { first: entrants.name(first), second: entrants.name(second) };
  return (
    <>
      <Notice tone="danger">
        <Stack gap="s">
          <strong>{t(outcome ? 'unsaved.result' : 'unsaved.undo', { ...names, outcome: outcomeText(outcome) })}</strong>
          <p>
            {now && isRefusal(error, 'board-changed')
              ? t('unsaved.conflict', { outcome: outcomeText(latestOutcome(now)) })
              : describe(error)}
          </p>
          <Row>
            {now && (
              <Button size="small" onClick={() => setOpened(true)}>
                {t('unsaved.open')}
              </Button>
            )}
            <Button size="small" onClick={() => queue.dismiss(failure)}>
              {t('unsaved.dismiss')}
            </Button>
          </Row>
        </Stack>
      </Notice>
      {opened && now && (
        <ResultDialog
          tournament={tournament}
          fixture={now}
          entrants={entrants}
          onClose={() => queue.dismiss(failure)}
        />
      )}
    </>
  );
}
