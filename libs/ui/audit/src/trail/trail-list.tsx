import type { AuditEntry, AuditFilter } from '@scorebook/contracts';
import { Button, EmptyState, Link } from '@scorebook/ui-kit';
import { Details, ErrorNotice, Loaded, matchAuditUrl } from '@scorebook/ui-page';
import { useFormats, useNames } from '@scorebook/ui-text';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useTrail } from './api';
import { EntryLine } from './entry-line';
import { useEntryText } from './use-entry-text';
import styles from './audit.module.css';

interface TrailListProps {
  filter: AuditFilter;
  /** Where it happened, and links to there. */
  whereabouts: (entry: AuditEntry) => ReactNode[];
}

export function TrailList({ filter, whereabouts }: TrailListProps): ReactNode {
  const t = useText('audit');
  const match = useText('matchSummary');
  const text = useEntryText();
  const formats = useFormats();
  const nameOf = useNames();
  const trail = useTrail(filter);
  const filtered = Boolean(filter.player ?? filter.author ?? filter.fixture);

  function matchLink({ match: id, people: { first, second } }: AuditEntry): ReactNode {
    const title =
      first && second ? match('title', { first: nameOf(first), second: nameOf(second) }) : match('untitled');
    return id && <Link href={matchAuditUrl(id)}>{title}</Link>;
  }

  return (
    <Loaded query={trail}>
      {(entries) =>
        entries.length === 0 ? (
          <EmptyState icon={<ScrollText />} title={t(filtered ? 'nothingFound' : 'empty')} text={t('emptyHint')} />
        ) : (
          <>
            <ol aria-label={t('newestFirst')}>
              {entries.map((entry) => (
                <EntryLine key={entry.position} entry={entry} text={text} when={formats.dateTime(entry.at)}>
                  <p className={styles.small}>
                    <Details items={[matchLink(entry), ...whereabouts(entry)]} />
                  </p>
                </EntryLine>
              ))}
            </ol>
            {trail.hasNextPage && (
              <div className={styles.more}>
                {trail.isFetchNextPageError && <ErrorNotice error={trail.error} />}
                <Button disabled={trail.isFetchingNextPage} onClick={() => void trail.fetchNextPage()}>
                  {t('more')}
                </Button>
              </div>
            )}
          </>
        )
      }
    </Loaded>
  );
}
