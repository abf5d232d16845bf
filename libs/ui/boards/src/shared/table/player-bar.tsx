import { VisuallyHidden } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './player-bar.module.css';

interface PlayerBarProps {
  readonly name: string;
  readonly colour: 'light' | 'dark';
  readonly colourLabel: string;
  readonly toAct: boolean;
  readonly badge?: ReactNode;
  /** How the player stands in this game. */
  readonly detail: ReactNode;
  readonly extra: ReactNode;
  readonly score: { readonly shown: ReactNode; readonly spoken: string } | null;
}

export function PlayerBar({
  name,
  colour,
  colourLabel,
  toAct,
  badge,
  detail,
  extra,
  score,
}: PlayerBarProps): ReactNode {
  const t = useTranslations('boards');
  return (
    <div className={styles.bar} data-to-act={toAct}>
      <span className={styles.colour} data-colour={colour} role="img" aria-label={colourLabel} />
      <span className={styles.player} data-crowded={(extra && score && true) || undefined}>
        <span className={styles.who}>
          <span className={styles.name}>{name}</span>
          {toAct && <span className={styles.turn} role="img" aria-label={t('toAct')} />}
          {badge}
        </span>
        <span className={styles.detail}>{detail}</span>
      </span>
      {extra}
      {score && (
        <>
          <span className={styles.score} aria-hidden>
            {score.shown}
          </span>
          <VisuallyHidden>{score.spoken}</VisuallyHidden>
        </>
      )}
    </div>
  );
}
