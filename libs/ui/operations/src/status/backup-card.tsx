import { apiUrl, useWrite, write } from '@scorebook/ui-api';
import { Button, buttonClass, Card, Muted, Notice, Row } from '@scorebook/ui-kit';
import { ErrorNotice, Loaded } from '@scorebook/ui-page';
import { Download, Save } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useBackups } from './api';
import { BackupFacts } from './backup-facts';
import styles from './operations.module.css';

export function BackupCard({ directory }: { directory?: string | null }): ReactNode {
  const t = useText('operations');
  const backups = useBackups();
  const backUp = useWrite(() => write('POST /club/backups'));
  const { everySeconds, eventsSince, fault } = backups.data ?? {};
  return (
    <Card title={t('backup.title')}>
      <Loaded query={backups}>{(status) => <BackupFacts status={status} />}</Loaded>
      {directory && (
        <Muted>
          {t('backup.folder')}: <span className={styles.verbatim}>{directory}</span>
        </Muted>
      )}
      {fault?.cause !== 'log-damaged' && (
        <>
          <p>{t('backup.text')}</p>
          <Row>
            <a className={buttonClass({ variant: 'primary' })} href={apiUrl('GET /club/archive')} download>
              <Download />
              {t('backup.download')}
            </a>
            {everySeconds && (
              <Button aria-busy={backUp.isPending} onClick={() => backUp.isPending || backUp.mutate()}>
                <Save />
                {t('backup.now')}
              </Button>
            )}
          </Row>
          {backUp.isSuccess && !fault && eventsSince === 0 && <Notice tone="success">{t('backup.done')}</Notice>}
          <ErrorNotice error={backUp.error} />
          <Muted>{t('backup.private')}</Muted>
        </>
      )}
    </Card>
  );
}
