import type { BackupStatus } from '@scorebook/contracts';
import { read, write } from '@scorebook/ui-api';
import { Card, Muted, Notice, Row } from '@scorebook/ui-kit';
import { ConfirmButton, Page, routes } from '@scorebook/ui-page';
import { Power } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from './laptop.module.css';

/** The last backup of a large club, and its copy, outlast an ordinary request. */
const STOP_MS = 300_000;
const RECHECK_MS = 4000;

interface StopCardProps {
  directory: string;
  onStopped: (backups: BackupStatus) => void;
}

export function StopCard({ directory, onStopped }: StopCardProps): ReactNode {
  const t = useText('laptop');
  return (
    <Card title={t('stop.title')}>
      <p>{t('stop.text')}</p>
      <Row>
        <ConfirmButton
          harmless
          label={t('stop.title')}
          icon={<Power />}
          question={t('stop.question')}
          consequence={t('stop.consequence')}
          perform={async () => onStopped(await write('POST /laptop/stop', { timeoutMs: STOP_MS }))}
          leave={() => {}}
        />
      </Row>
      <Muted>
        {t('stop.directory')} <span className={styles.path}>{directory}</span>
      </Muted>
    </Card>
  );
}

export function Stopped({ backups: { latest, eventsSince, elsewhere } }: { backups: BackupStatus }): ReactNode {
  const t = useText('laptop');
  useEffect(() => {
    const goHomeIfStarted = (): Promise<void> =>
      read('GET /health').then(
        () => location.assign(routes.home),
        () => {},
      );
    const timer = setInterval(goHomeIfStarted, RECHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Page title={t('stop.stopped')} lead={t('stop.stoppedText')} width="narrow">
      <Notice tone={eventsSince === 0 ? 'success' : 'warning'}>
        {t(eventsSince === 0 ? 'stop.backedUp' : 'stop.notBackedUp')}
      </Notice>
      {(elsewhere?.position ?? 0) < (latest?.position ?? 0) && <Notice tone="warning">{t('stop.notCopied')}</Notice>}
    </Page>
  );
}
