import { useCheckpoint } from '@scorebook/ui-api';
import { Button, Card, Muted, Row, Stack } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Plate } from '../receipts/plate';
import { saveReceipt } from '../receipts/save-receipt';

export function ClubKey(): ReactNode {
  const t = useText('verify');
  return (
    <Card title={t('page.club')}>
      <Loaded query={useCheckpoint()}>
        {(receipt) => (
          <Stack>
            <Plate caption={t('page.key')} long>
              {receipt.key}
            </Plate>
            <Muted>{t('page.keyHint')}</Muted>
            <Plate caption={t('page.now')}>{receipt.fingerprint}</Plate>
            <Muted>{t('page.nowHint')}</Muted>
            <Row>
              <Button onClick={() => saveReceipt(receipt, `club ${receipt.fingerprint}`)}>
                <ReceiptText />
                {t('proof.saveReceipt')}
              </Button>
            </Row>
          </Stack>
        )}
      </Loaded>
    </Card>
  );
}
