import type { Finding } from '@scorebook/contracts';
import { Button, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { useRef, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { FindingList } from './finding-list';
import styles from './imports.module.css';

interface PagedProps<Item> {
  items: readonly Item[];
  size?: number;
  children: (shown: readonly Item[]) => ReactNode;
}

/** A large file holds thousands of everything, too many to lay out at once. */
export function Paged<Item>({ items, size = 10, children }: PagedProps<Item>): ReactNode {
  const t = useText('imports');
  const [page, setPage] = useState(0);
  const top = useRef<HTMLDivElement>(null);
  const count = items.length;
  const shown = Math.max(0, Math.min(page, Math.ceil(count / size) - 1));
  const end = Math.min((shown + 1) * size, count);

  function turnTo(next: number): void {
    setPage(next);
    top.current?.scrollIntoView();
  }

  return (
    <div ref={top}>
      <Stack>
        {children(items.slice(shown * size, end))}
        {count > size && (
          <Row justify="between">
            <Muted>{t('page', { first: shown * size + 1, last: end, count })}</Muted>
            <Row>
              <Button size="small" disabled={shown === 0} onClick={() => turnTo(shown - 1)}>
                {t('previous')}
              </Button>
              <Button size="small" disabled={end === count} onClick={() => turnTo(shown + 1)}>
                {t('next')}
              </Button>
            </Row>
          </Row>
        )}
      </Stack>
    </div>
  );
}

interface RowsProps<Item> extends Omit<PagedProps<Item>, 'children'> {
  keyOf: (item: Item) => string | number;
  children: (item: Item) => ReactNode;
}

export function Rows<Item>({ keyOf, children, ...paged }: RowsProps<Item>): ReactNode {
  return (
    <Paged {...paged}>
      {(shown) => (
        <ul className={styles.rows}>
          {shown.map((item) => (
            <li key={keyOf(item)}>{children(item)}</li>
          ))}
        </ul>
      )}
    </Paged>
  );
}

/** Errors come first. Those `ofTable` name their own rows. */
export function Findings({ findings, ofTable }: { findings: readonly Finding[]; ofTable?: boolean }): ReactNode {
  const having = (wanted: Finding['severity']): Finding[] => findings.filter(({ severity }) => severity === wanted);
  return (
    findings.length > 0 && (
      <Paged items={[...having('error'), ...having('warning')]} size={5}>
        {(shown) =>
          ofTable ? (
            <Stack gap="s">
              {shown.map(({ severity, message }, index) => (
                <Notice key={index} tone={severity === 'error' ? 'danger' : 'warning'}>
                  {message}
                </Notice>
              ))}
            </Stack>
          ) : (
            <FindingList findings={shown} />
          )
        }
      </Paged>
    )
  );
}

interface FoldProps {
  title: string;
  note?: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

/** Its content is laid out only while it is open. */
export function Fold({ title, note, startsOpen = false, children }: FoldProps): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details className={styles.fold} open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title} {note && <span>{note}</span>}
      </summary>
      {open && <Stack>{children}</Stack>}
    </details>
  );
}

/** Something that the person should answer before the import. */
export function Ask({ title, hint, children }: { title: string; hint?: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.ask}>
      <div className={styles.heading}>
        <h3>{title}</h3>
        {hint && <Muted>{hint}</Muted>}
      </div>
      {children}
    </div>
  );
}
