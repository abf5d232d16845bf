import type { Action } from '@scorebook/contracts';
import { Button, Dialog, IconButton, Muted, Stack } from '@scorebook/ui-kit';
import { Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import styles from './table.module.css';

interface ResignProps {
  readonly offers: readonly Action[];
  readonly cubeValue: number;
  readonly name: string;
  readonly other: string;
  readonly disabled: boolean;
  onOffer(offer: Action): void;
}

export function Resign({ offers, cubeValue, name, other, disabled, onOffer }: ResignProps): ReactNode {
  const t = useTranslations('backgammon.resign');
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  return (
    <>
      <IconButton label={t('open')} variant="secondary" disabled={disabled} onClick={() => setOpen(true)}>
        <Flag />
      </IconButton>
      <Dialog title={t('title')} open={open} onClose={close}>
        <Stack gap="s">
          <Muted>{t('explanation', { name, other })}</Muted>
          {offers.map((offer) => {
            const level = Number(offer['level']);
            return (
              <Button
                key={level}
                className={styles.offer}
                variant="danger"
                onClick={() => {
                  close();
                  onOffer(offer);
                }}
              >
                <span>{t('level', { level })}</span> <span>{t('stake', { points: level * cubeValue })}</span>
              </Button>
            );
          })}
          {/* The dialog opens on the harmless choice. It looks for the attribute, which React's autoFocus omits. */}
          <Button ref={(button) => button?.setAttribute('autofocus', '')} variant="secondary" onClick={close}>
            {t('cancel')}
          </Button>
        </Stack>
      </Dialog>
    </>
  );
}
