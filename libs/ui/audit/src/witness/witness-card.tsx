import { Card, Muted, Stack } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Plate } from '../receipts/plate';
import { useWatch } from './watch';

export function WitnessCard(): ReactNode {
  const t = useText('witness');
  const { sightings, error } = useWatch();
  const [latest] = sightings;
  return (
    <Card title={t('title')}>
      <Stack>
        <Muted>{t('about')}</Muted>
        {latest && <Plate caption={t('kept')}>{latest.receipt.fingerprint}</Plate>}
        <ErrorNotice error={error} />
      </Stack>
    </Card>
  );
}
