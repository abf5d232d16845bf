import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './table.module.css';

export function ControlGroup({ children }: { readonly children: ReactNode }): ReactNode {
  const t = useTranslations('boards');
  return (
    <div className={styles.controls} role="group" aria-label={t('controls')} tabIndex={-1} data-controls>
      {children}
    </div>
  );
}
