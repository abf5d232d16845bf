import type { BackupStatus } from '@scorebook/contracts';
import { Facts, Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useFormats } from '../text/use-formats';
import { useText } from '../text/use-text';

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
          [t('backup.last'), latest ? formats.moment(latest.at) : t('backup.never')],
          ...(latest ? [[t('backup.since'), t('backup.sinceCount', { count: eventsSince })] as const] : []),
          [t('backup.schedule'), schedule()],
        ]}
      />
    </>
  );
}
