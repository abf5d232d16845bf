import { Badge, Button, Card, Muted, Row, Stack } from '@scorebook/ui-kit';
import { Details, Loaded } from '@scorebook/ui-page';
import { useFormats, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { usePastImports } from './api';
import type { ImportQueue } from './import-queue';
import { UndoButton } from './undo-button';
import styles from './imports.module.css';

export function PastImports({ queue }: { queue: ImportQueue }): ReactNode {
  const t = useText('imports');
  const formats = useFormats();
  const nameOf = useNames();
  const query = usePastImports();
  return (
    <Card title={t('past.title')} className={styles.job}>
      <Loaded query={query}>
        {(imports) =>
          imports.length === 0 ? (
            <Muted>{t('past.none')}</Muted>
          ) : (
            <Stack>
              <ul className={styles.rows}>
                {imports.map(({ id, filename, at, by, undone, ...counts }) => (
                  <li key={id} className={styles.line}>
                    <div>
                      <p className={styles.name}>{filename ?? t('past.nameless')}</p>
                      <Muted>
                        <Details
                          items={[
                            formats.dateTime(at),
                            by && nameOf(by),
                            ...(['tournaments', 'added', 'joined'] as const).map(
                              (key) => counts[key] > 0 && t(`summary.done.${key}`, { count: counts[key] }),
                            ),
                          ]}
                        />
                      </Muted>
                    </div>
                    {undone ? (
                      <Badge>{t('past.undone')}</Badge>
                    ) : (
                      <UndoButton queue={queue} id={id} name={filename ?? formats.dateTime(at)} />
                    )}
                  </li>
                ))}
              </ul>
              {query.hasNextPage && (
                <Row>
                  <Button size="small" disabled={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
                    {t('past.more')}
                  </Button>
                </Row>
              )}
            </Stack>
          )
        }
      </Loaded>
    </Card>
  );
}
