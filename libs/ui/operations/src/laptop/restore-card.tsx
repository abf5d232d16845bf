import type { KeptBackup } from '@scorebook/contracts';
import { routeQuery, write } from '@scorebook/ui-api';
import { Button, Card, FileDrop, Muted, Row } from '@scorebook/ui-kit';
import { FormDialog, Loaded } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from './laptop.module.css';
import { useRestore } from './use-restore';

const SHOWN_AT_FIRST = 4;
const RECHECK_MS = 5000;

export function RestoreCard(): ReactNode {
  const t = useText('laptop');
  const formats = useFormats();
  const backups = useQuery({ ...routeQuery('GET /laptop/backups', { follows: [] }), refetchInterval: RECHECK_MS });
  const [all, setAll] = useState(false);
  const [chosen, setChosen] = useState<KeptBackup | File | null>(null);

  function details({ events, folder, current }: KeptBackup): string {
    const remarks = [folder === 'second' && t('restore.second'), !current && t('restore.earlier')];
    return [t('restore.events', { count: events }), ...remarks].filter(Boolean).join(' · ');
  }

  return (
    <Card title={t('restore.title')}>
      <p>{t('restore.text')}</p>
      <Loaded query={backups}>
        {({ items }) => (
          <>
            {items.length === 0 && <Muted>{t('restore.none')}</Muted>}
            <ul className={styles.backups}>
              {items.slice(0, all ? undefined : SHOWN_AT_FIRST).map((backup) => (
                <li key={backup.name}>
                  <div>
                    <strong>{formats.dateTime(backup.at)}</strong>
                    <Muted>{details(backup)}</Muted>
                  </div>
                  <Button size="small" onClick={() => setChosen(backup)}>
                    {t('restore.button')}
                  </Button>
                </li>
              ))}
            </ul>
            {!all && items.length > SHOWN_AT_FIRST && (
              <Row>
                <Button size="small" variant="quiet" onClick={() => setAll(true)}>
                  {t('restore.all', { count: items.length })}
                </Button>
              </Row>
            )}
          </>
        )}
      </Loaded>
      <FileDrop label={t('restore.file')} hint={t('restore.fileHint')} onFiles={([file]) => setChosen(file ?? null)} />
      {chosen && <RestoreDialog chosen={chosen} onCancel={() => setChosen(null)} />}
    </Card>
  );
}

function RestoreDialog({ chosen, onCancel }: { chosen: KeptBackup | File; onCancel: () => void }): ReactNode {
  const t = useText('laptop');
  const formats = useFormats();
  const restore = useRestore<void>(() =>
    chosen instanceof File
      ? write('POST /laptop/restore/file', { body: chosen })
      : write('POST /laptop/restore', { body: { name: chosen.name } }),
  );
  return (
    <FormDialog
      danger
      title={
        chosen instanceof File
          ? t('restore.fileQuestion', { name: chosen.name })
          : t('restore.question', { time: formats.dateTime(chosen.at) })
      }
      status={{ isPending: restore.isPending || restore.isSuccess, error: restore.error }}
      submitLabel={t('restore.button')}
      onSubmit={() => restore.mutate()}
      onCancel={onCancel}
    >
      <p>{t('restore.consequence')}</p>
      {(chosen instanceof File || chosen.folder === 'second') && <p>{t('restore.erased')}</p>}
    </FormDialog>
  );
}
