'use client';

import { apiUrl, useCheckpoint } from '@scorebook/ui-api';
import { buttonClass, Card, Columns, Muted, Row, Stack } from '@scorebook/ui-kit';
import { Page } from '@scorebook/ui-page';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { WitnessCard } from '../witness/witness-card';
import { ClubKey } from './club-key';
import { RecordCheck } from './record-check';

export function VerifyScreen(): ReactNode {
  const t = useText('verify');
  return (
    <Page title={t('page.title')} lead={t('page.lead')}>
      <Columns>
        <Stack>
          <RecordCheck clubKey={useCheckpoint().data?.key} />
          <Card title={t('alone.offer')}>
            <Muted>{t('alone.about')}</Muted>
            <Row>
              <a className={buttonClass({})} href={apiUrl('GET /verifier')} download>
                <Download />
                {t('alone.download')}
              </a>
            </Row>
          </Card>
        </Stack>
        <Stack>
          <ClubKey />
          <WitnessCard />
        </Stack>
      </Columns>
    </Page>
  );
}
