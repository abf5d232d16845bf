import type { BackgammonView } from '@scorebook/backgammon';
import type { Seat } from '@scorebook/games-core';
import { Badge, VisuallyHidden } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './player-bar.module.css';

interface PlayerBarProps {
  readonly view: BackgammonView;
  readonly seat: Seat;
  readonly name: string;
  readonly pips: number;
  readonly toAct: boolean;
  readonly extra: ReactNode;
}

export function PlayerBar({ view, seat, name, pips, toAct, extra }: PlayerBarProps): ReactNode {
  const t = useTranslations('backgammon.player');
  const { length } = view;
  const score = view.score[seat];
  return (
    <div className={styles.bar} data-to-act={toAct}>
      <span className={styles.checker} data-seat={seat} role="img" aria-label={t('colour', { seat })} />
      <span className={styles.name}>{name}</span>
      {toAct && <span className={styles.turn} role="img" aria-label={t('toAct')} />}
      {view.crawford && score === length - 1 && <Badge tone="warning">{t('crawford')}</Badge>}
      <span className={styles.pips}>{t('pips', { pips })}</span>
      {extra}
      <span className={styles.score} aria-hidden>
        {length === 0 ? score : t.rich('score', { score, length, of: (text) => <small>{text}</small> })}
      </span>
      <VisuallyHidden>{t('scoreLabel', { score, length })}</VisuallyHidden>
    </div>
  );
}
