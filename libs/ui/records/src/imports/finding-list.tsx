import type { Finding } from '@scorebook/contracts';
import { Notice, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** What the check of a file found, each with the line to look at. */
export function FindingList({ findings }: { findings: readonly Finding[] }): ReactNode {
  const t = useText('imports');
  return (
    findings.length > 0 && (
      <Stack gap="s">
        {findings.map(({ severity, line, message }, index) => (
          <Notice key={index} tone={severity === 'error' ? 'danger' : 'warning'}>
            {t('finding', { line, message })}
          </Notice>
        ))}
      </Stack>
    )
  );
}
