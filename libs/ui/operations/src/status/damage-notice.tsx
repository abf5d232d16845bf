import type { ClubStatus } from '@scorebook/contracts';
import { Notice, Stack } from '@scorebook/ui-kit';
import { useFormats } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './operations.module.css';

export function DamageNotice({
  damage: { position, wayBack },
}: {
  damage: NonNullable<ClubStatus['damage']>;
}): ReactNode {
  const t = useText('operations');
  const formats = useFormats();
  const backup = wayBack?.backup;
  return (
    <Notice tone="danger">
      <Stack gap="s">
        <strong>{t('damage.title', { position })}</strong>
        <p>{t('damage.text')}</p>
        {wayBack && (
          <p>{backup ? t('damage.restore', { time: formats.dateTime(backup.at) }) : t('damage.restoreOwn')}</p>
        )}
        {wayBack?.commands.map((command) => (
          <code key={command} className={styles.verbatim}>
            {command}
          </code>
        ))}
      </Stack>
    </Notice>
  );
}
