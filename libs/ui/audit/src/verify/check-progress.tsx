import { Muted, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './proof.module.css';

export function CheckProgress({ percent }: { percent: number }): ReactNode {
  const t = useText('verify');
  return (
    <Stack gap="s">
      <progress className={styles.progress} aria-label={t('checking')} max={100} value={percent} />
      <Muted>{t('progress', { share: percent / 100 })}</Muted>
    </Stack>
  );
}
