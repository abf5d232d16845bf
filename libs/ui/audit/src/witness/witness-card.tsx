import { Card, Muted, Stack } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Plate } from '../receipts/plate';
import { useWatch } from './watch';

export function WitnessCard(): ReactNode {
  const t = useText('witness');
  const { sightings, error } = useWatch();
  const { dateTime } = useFormats();
  const [latest] = sightings;
  return (
    <Card title={t('title')}>
      <Stack>
        <Muted>{t('about')}</Muted>
        {latest && <Plate caption={t('kept')}>{latest.receipt.fingerprint}</Plate>}
        {latest && latest.restores.length > 0 && (
          <div>
            <strong>{t('restores')}</strong>
            {latest.restores.map(({ restoredAt, takenAt }) => (
              <p key={restoredAt}>{t('restore', { restoredAt: dateTime(restoredAt), takenAt: dateTime(takenAt) })}</p>
            ))}
          </div>
        )}
        <ErrorNotice error={error} />
      </Stack>
    </Card>
  );
}
