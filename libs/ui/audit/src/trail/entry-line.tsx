import type { AuditEntry } from '@scorebook/contracts';
import { Badge, Facts, IconButton } from '@scorebook/ui-kit';
import { Details, Loaded } from '@scorebook/ui-page';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { useLoggedEvent } from './api';
import type { EntryText } from './use-entry-text';
import styles from './audit.module.css';

interface EntryLineProps {
  entry: AuditEntry;
  text: EntryText;
  when: string;
  /** Follows the time. */
  timing?: ReactNode;
  /** Of the events that the line stands for, if that is more than the entry's own. */
  positions?: readonly number[];
  current?: boolean;
  onChoose?: () => void;
  /** Further lines of small print. */
  children?: ReactNode;
}

export function EntryLine(props: EntryLineProps): ReactNode {
  const { entry, text, when, timing, positions, current, onChoose, children } = props;
  const t = useText('audit');
  const [open, setOpen] = useState(false);
  const sentence = text.sentence(entry);
  return (
    <li className={styles.line} aria-current={current || undefined}>
      <div className={styles.told}>
        {onChoose ? (
          <button type="button" className={styles.choose} onClick={onChoose}>
            {sentence}
          </button>
        ) : (
          <p>{sentence}</p>
        )}
        {entry.reason && <p className={styles.reason}>{t('reason', { reason: entry.reason })}</p>}
        <p className={styles.small}>
          <Details items={[text.author(entry), <time dateTime={entry.at}>{when}</time>, timing]} />
        </p>
        {children}
        {entry.reported && <Badge>{t('reported')}</Badge>}
        {entry.ownMatch && <Badge tone="warning">{t('ownMatch')}</Badge>}
      </div>
      <IconButton label={t('stored.show')} aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? <ChevronUp /> : <ChevronDown />}
      </IconButton>
      {open && (positions ?? [entry.position]).map((position) => <StoredEvent key={position} position={position} />)}
    </li>
  );
}

function StoredEvent({ position }: { position: number }): ReactNode {
  const t = useText('audit');
  return (
    <div className={styles.stored}>
      <Loaded query={useLoggedEvent(position)}>
        {({ hash, event }) => (
          <>
            <Facts
              items={[
                [t('stored.position'), position],
                [t('stored.hash'), <code>{hash}</code>],
              ]}
            />
            <pre role="group" aria-label={t('stored.event')} tabIndex={0}>
              {JSON.stringify(event, null, 1)}
            </pre>
          </>
        )}
      </Loaded>
    </div>
  );
}
