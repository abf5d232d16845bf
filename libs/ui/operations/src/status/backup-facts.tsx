import type { BackupStatus } from '@scorebook/contracts';
import { Facts, Notice } from '@scorebook/ui-kit';
import { useFormats } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function BackupFacts({
  status: { latest, eventsSince, everySeconds, fault },
}: {
  status: BackupStatus;
}): ReactNode {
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
      <Facts
        items={[
          [t('backup.last'), latest ? formats.dateTime(latest.at) : t('backup.never')],
          ...(latest ? [[t('backup.since'), t('backup.sinceCount', { count: eventsSince })] as const] : []),
          [t('backup.schedule'), schedule()],
        ]}
      />
    </>
  );
}
