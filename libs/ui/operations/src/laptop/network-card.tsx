import { useHallAddress, useWrite, write } from '@scorebook/ui-api';
import { Badge, Button, Card, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { ConfirmButton, ErrorNotice, Loaded } from '@scorebook/ui-page';
import { Wifi, WifiOff } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useLaptop, useRunsLaptop } from './api';
import styles from './laptop.module.css';

function LetIn(): ReactNode {
  const t = useText('laptop');
  const letIn = useWrite(() => write('PUT /laptop/network', { body: { open: true } }));
  return (
    <>
      <ErrorNotice error={letIn.error} />
      <Row>
        <Button variant="primary" disabled={letIn.isPending} onClick={() => letIn.mutate()}>
          <Wifi />
          {t('network.letIn')}
        </Button>
      </Row>
    </>
  );
}

export function NetworkCard({ open }: { open: boolean }): ReactNode {
  const t = useText('laptop');
  const address = useHallAddress();
  const state = <Badge tone={open ? 'accent' : 'neutral'}>{t(open ? 'network.open' : 'network.closed')}</Badge>;
  if (!open) {
    return (
      <Card title={t('network.title')} action={state}>
        <p>{t('network.closedText')}</p>
        <LetIn />
      </Card>
    );
  }
  return (
    <Card title={t('network.title')} action={state}>
      {address === null ? (
        <Notice tone="warning">{t('network.noNetwork')}</Notice>
      ) : (
        <div className={styles.address}>
          <QRCodeSVG value={`${address}/`} size={132} marginSize={3} title={address} />
          <div>
            <p>{t('network.openText')}</p>
            <strong>{address}</strong>
          </div>
        </div>
      )}
      <Muted>{t('network.firewall')}</Muted>
      <Row>
        <ConfirmButton
          label={t('network.shutOut')}
          icon={<WifiOff />}
          question={t('network.shutQuestion')}
          consequence={t('network.shutText')}
          perform={() => write('PUT /laptop/network', { body: { open: false } })}
        />
      </Row>
    </Card>
  );
}

/** Stands where the phones' address would, and says what to do for one. */
export function NoHallAddress(): ReactNode {
  const t = useText('laptop');
  return useRunsLaptop() ? <WayToLetIn /> : <Muted>{t('network.askAdmin')}</Muted>;
}

function WayToLetIn(): ReactNode {
  const t = useText('laptop');
  return (
    <Loaded query={useLaptop()}>
      {({ open }) => (
        <Stack gap="s">
          <Muted>{t(open ? 'network.noNetwork' : 'network.none')}</Muted>
          {!open && <LetIn />}
        </Stack>
      )}
    </Loaded>
  );
}
