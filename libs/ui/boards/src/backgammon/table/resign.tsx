import type { Action } from '@scorebook/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ResignButton } from '../../shared/table/resign-button';
import styles from '../../shared/table/table.module.css';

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
  const choices = offers.map((offer) => {
    const level = Number(offer['level']);
    const label = (
      <span className={styles.offer}>
        <span>{t('level', { level })}</span> <span>{t('stake', { points: level * cubeValue })}</span>
      </span>
    );
    return { label, choose: () => onOffer(offer) };
  });
  return <ResignButton explanation={t('explanation', { name, other })} choices={choices} disabled={disabled} />;
}
