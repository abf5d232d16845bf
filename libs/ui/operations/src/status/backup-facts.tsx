import type { BackupStatus } from '@scorebook/contracts';
import { Facts, Notice } from '@scorebook/ui-kit';
import { useFormats } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { CopyReminder } from './copy-reminder';

export function BackupFacts({ status }: { status: BackupStatus }): ReactNode {
  const { latest, eventsSince, everySeconds, fault, elsewhere, copyDue } = status;
  const t = useText('operations');
  const formats = useFormats();

  function schedule(): string {
    if (everySeconds === null || fault?.cause === 'log-damaged') return t('backup.off');
    return everySeconds % 60 === 0
      ? t('backup.everyMinutes', { count: everySeconds / 60 })
      : t('backup.everySeconds', { count: everySeconds });
  }

  return (
    <>
      {fault && (
        <Notice tone="danger">
          {fault.cause === 'log-damaged'
            ? `${t('damage.title', { position: fault.position ?? 0 })} ${t('damage.brief')}`
            : `${t('backup.failed', { time: formats.time(fault.at) })} ${t(`backup.causes.${fault.cause}`)}`}
        </Notice>
      )}
      {copyDue && <CopyReminder status={status} />}
      <Facts
        items={[
          [t('backup.last'), latest ? formats.dateTime(latest.at) : t('backup.never')],
          ...(latest ? [[t('backup.since'), t('backup.sinceCount', { count: eventsSince })] as const] : []),
          ...(elsewhere ? [[t('backup.elsewhere'), formats.dateTime(elsewhere.at)] as const] : []),
          [t('backup.schedule'), schedule()],
        ]}
      />
    </>
  );
}
