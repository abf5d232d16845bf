import type { Tally } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import { useText } from './messages';
import styles from './player.module.css';

const RESULTS = ['won', 'drawn', 'lost'] as const;

export function resultOf(score: number): keyof Tally {
  return score === 1 ? 'won' : score === 0 ? 'lost' : 'drawn';
}

export function TallyBar({ label, tally }: { label: ReactNode; tally: Tally }): ReactNode {
  const t = useText('player');
  const { won, drawn, lost } = tally;
  return (
    <div className={styles.tally}>
      <span>{label}</span>
      <span className={styles.counts}>{t(drawn > 0 ? 'tallyWithDraws' : 'tally', { won, drawn, lost })}</span>
      <span className={styles.bar} aria-hidden>
        {RESULTS.map(
          (result) =>
            tally[result] > 0 && <span key={result} data-result={result} style={{ flexGrow: tally[result] }} />,
        )}
      </span>
    </div>
  );
}
