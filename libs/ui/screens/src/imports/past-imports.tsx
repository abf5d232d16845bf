import { Badge, Button, Card, Muted, Row, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { usePastImports } from '../api/imports';
import { Loaded } from '../parts/loaded';
import { Details } from '../parts/page';
import { useFormats } from '../text/use-formats';
import { useNames } from '../text/use-names';
import { useText } from '../text/use-text';
import type { ImportQueue } from './import-queue';
import styles from './imports.module.css';
import { UndoButton } from './undo-button';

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
                            formats.moment(at),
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
                      <UndoButton queue={queue} id={id} name={filename ?? formats.moment(at)} />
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
