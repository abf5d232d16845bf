import type { Replay } from '@scorebook/contracts';
import { Notice, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../text/use-text';
import styles from './break-off.module.css';

/** Where a record can be followed no further: why, and the rest of it as it was written. */
export function BreakOff({ replay: { findings, unplayed } }: { replay: Replay }): ReactNode {
  const t = useText('replay');
  const imports = useText('imports');
  const cause = findings.findLast(({ severity }) => severity === 'error');
  return (
    <Notice tone="warning">
      <Stack gap="s">
        <strong>{t('stops')}</strong>
        {cause && <p>{imports('finding', { line: cause.line, message: cause.message })}</p>}
        <p className={styles.unplayed}>{t('unplayed', { moves: unplayed ?? '' })}</p>
      </Stack>
    </Notice>
  );
}
