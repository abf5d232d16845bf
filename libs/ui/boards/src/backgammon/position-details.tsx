import type { BackgammonView } from '@scorebook/backgammon';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { PositionDetailsProps } from '../game-ui';
import styles from './position-details.module.css';

const ID_KINDS = ['position', 'match', 'xgid'] as const;

export function PositionDetails({ view }: PositionDetailsProps): ReactNode {
  const t = useTranslations('backgammon.ids');
  const { ids } = view as BackgammonView;
  return (
    <dl className={styles.ids}>
      {ID_KINDS.map((kind) => (
        <div key={kind}>
          <dt>{t(kind)}</dt>
          <dd>{ids[kind]}</dd>
        </div>
      ))}
    </dl>
  );
}
