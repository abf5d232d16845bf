import { useHasRole } from '@scorebook/ui-api';
import { Button, Dialog, LinkButton, Row, Stack } from '@scorebook/ui-kit';
import { routes } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import { Save, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { useBackups } from './api';
import { BackupFacts } from './backup-facts';
import styles from './operations.module.css';

/** Keeps the last backup in an arbiter's sight. */
export function BackupChip(): ReactNode {
  const t = useText('operations');
  const common = useText('common');
  const formats = useFormats();
  const isAdmin = useHasRole('admin');
  const { data: status, dataUpdatedAt: now } = useBackups();
  const [open, setOpen] = useState(false);
  if (!status) return null;

  const { latest, fault, copyDue } = status;
  const damaged = fault?.cause === 'log-damaged';
  const isToday = (at: string): boolean => new Date(at).toDateString() === new Date(now).toDateString();
  const time = latest && (isToday(latest.at) ? formats.time(latest.at) : formats.dateTime(latest.at));
  const label = time ? t(copyDue ? 'backup.chip.due' : 'backup.chip.last', { time }) : t('backup.chip.never');
  return (
    <>
      <Button
        size="small"
        variant={fault ? 'danger' : undefined}
        className={copyDue && !fault ? styles.due : undefined}
        onClick={() => setOpen(true)}
      >
        {fault || copyDue ? <TriangleAlert /> : <Save />}
        {fault ? t(damaged ? 'backup.chip.damaged' : 'backup.chip.failed') : label}
      </Button>
      <Dialog open={open} title={t('backup.title')} closeLabel={common('close')} onClose={() => setOpen(false)}>
        <Stack>
          <BackupFacts status={status} />
          {isAdmin && (
            <Row>
              <LinkButton href={routes.status}>{t(damaged ? 'damage.manage' : 'backup.manage')}</LinkButton>
            </Row>
          )}
        </Stack>
      </Dialog>
    </>
  );
}
