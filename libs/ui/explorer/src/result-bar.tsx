import type { ExploredPosition, ExploredTally } from '@scorebook/contracts';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './explorer.module.css';
import { useText } from './messages';

/** A narrower part has no room for its figure. */
const LEAST_LABELLED = 0.2;

/** White's wins are always on the left, as in other explorers. In backgammon they are those of the player on roll. */
export function ResultBar({ tally, turn }: { tally: ExploredTally; turn: ExploredPosition['turn'] }): ReactNode {
  const t = useText('explorer');
  const format = useFormatter();
  const { games, wins, draws, losses } = tally;
  const [first, second] = turn === 'black' ? [losses, wins] : [wins, losses];
  const label = t(turn ? 'tally.colours' : 'tally.roll', { first, draws, second });
  const parts = turn ? { white: first, drawn: draws, black: second } : { won: first, lost: second };
  return (
    <span className={styles.bar} role="img" aria-label={label} title={label}>
      {Object.entries(parts).map(
        ([result, count]) =>
          count > 0 && (
            <span key={result} data-result={result} style={{ flexGrow: count }}>
              {count / games >= LEAST_LABELLED && format.number(count / games, { style: 'percent' })}
            </span>
          ),
      )}
    </span>
  );
}
