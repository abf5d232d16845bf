import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Figurine } from './look';
import type { Surplus } from './material';
import styles from './material-lead.module.css';

/** More would crowd the name out of a phone's bar, and the figure tells the rest. */
const MOST_SHOWN = 4;

export function MaterialLead({ won, lead }: Surplus): ReactNode {
  const t = useTranslations('chess.player');
  return (
    <>
      {won.length > 0 && (
        <span className={styles.won} aria-hidden>
          {won.slice(0, MOST_SHOWN).map((piece, index) => (
            <Figurine key={index} piece={piece} />
          ))}
        </span>
      )}
      {lead > 0 && t('ahead', { count: lead })}
    </>
  );
}
