import { useAddressChoices, useHallAddress, useWrite, write } from '@scorebook/ui-api';
import { Card, Field, Muted } from '@scorebook/ui-kit';
import { NoHallAddress } from '@scorebook/ui-operations';
import { ErrorNotice, Loaded } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { QrCode } from './qr-code';
import styles from './hall.module.css';

/** The address that phones open, or why there is none. */
export function HallAddress({ size }: { size: number }): ReactNode {
  const t = useText('hall');
  const address = useHallAddress();
  return (
    <Loaded query={useAddressChoices()}>
      {() =>
        address === null ? (
          <NoHallAddress />
        ) : (
          <div className={styles.address}>
            <QrCode text={`${address}/`} label={t('address.code')} size={size} />
            <div>
              <Muted>{t('address.hint')}</Muted>
              <strong>{address}</strong>
            </div>
          </div>
        )
      }
    </Loaded>
  );
}

export function AddressCard(): ReactNode {
  const t = useText('hall');
  const address = useHallAddress();
  const choices = useAddressChoices().data?.choices ?? [];
  const choose = useWrite((chosen: string) => write('PUT /hall/address', { body: { address: chosen } }));
  return (
    <Card title={t('address.title')}>
      <HallAddress size={224} />
      {address !== null && choices.length > 1 && (
        <Field label={t('address.choose')} hint={t('address.chooseHint')}>
          <select value={address} onChange={({ target }) => choose.mutate(target.value)}>
            {[...new Set([address, ...choices])].map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </Field>
      )}
      <ErrorNotice error={choose.error} />
    </Card>
  );
}
