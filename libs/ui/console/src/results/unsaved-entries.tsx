import type { Tournament } from '@scorebook/contracts';
import { useRoster } from '@scorebook/ui-api';
import { useEntrants } from '@scorebook/ui-fixtures';
import { Button, Notice, Row, Stack } from '@scorebook/ui-kit';
import { latestOutcome, ResultDialog, useOutcomeText } from '@scorebook/ui-results';
import { useNames } from '@scorebook/ui-text';
import { useEffect, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import type { KeptEntry } from './kept-entries';
import { hasSamePlayers, isOnRecord } from './send-entries';
import type { EntryQueue } from './use-entry-queue';
import styles from './result-desk.module.css';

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
      {queue.held.map((entry) => (
        <HeldEntry key={entry.key} tournament={tournament} queue={queue} entry={entry} />
      ))}
    </div>
  );
}

function HeldEntry({ tournament, queue, entry }: Props & { entry: KeptEntry }): ReactNode {
  const t = useText('console');
  const common = useText('common');
  const nameOf = useNames();
  const members = useRoster().data?.members;
  const entrants = useEntrants(tournament);
  const outcomeText = useOutcomeText(tournament);
  // The board's revision when it was opened. A mere look at it leaves the entry here.
  const [opened, setOpened] = useState<number | null>(null);
  const { board, outcome, refusal, author } = entry;
  const now = tournament.fixtures.find((fixture) => fixture.id === board.id && hasSamePlayers(entry, fixture));
  const onRecord = now !== undefined && opened === null && isOnRecord(entry, now);
  useEffect(() => {
    if (onRecord) queue.dismiss(entry);
  });
  if (onRecord) return null;

  const changed = refusal ? refusal.code === 'board-changed' : now?.revision !== board.revision;

  function cause(): string {
    if (!now) return t('unsaved.unpaired');
    if (changed) return t('unsaved.conflict', { outcome: outcomeText(latestOutcome(now)) });
    if (!refusal)
      return t('unsaved.byOther', {
        name: nameOf(members?.find(({ id }) => id === author) ?? { id: author, name: null }),
      });
    return refusal.detail ?? common('error.unexpected');
  }

  const [first, second] = board.players;
  const names = { first: entrants.name(first), second: entrants.name(second) };
  return (
    <>
      <Notice tone="danger">
        <Stack gap="s">
          <strong>{t(outcome ? 'unsaved.result' : 'unsaved.undo', { ...names, outcome: outcomeText(outcome) })}</strong>
          <p>{cause()}</p>
          <Row>
            {now && (
              <Button size="small" onClick={() => setOpened(now.revision)}>
                {t('unsaved.open')}
              </Button>
            )}
            <Button size="small" onClick={() => queue.dismiss(entry)}>
              {t(refusal || changed ? 'unsaved.dismiss' : 'unsaved.drop')}
            </Button>
          </Row>
        </Stack>
      </Notice>
      {opened !== null && now && (
        <ResultDialog
          tournament={tournament}
          fixture={now}
          entrants={entrants}
          onClose={() => (now.revision === opened ? setOpened(null) : queue.dismiss(entry))}
        />
      )}
    </>
  );
}
