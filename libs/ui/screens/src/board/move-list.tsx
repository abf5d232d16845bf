import type { Step } from '@scorebook/contracts';
import type { BySeat } from '@scorebook/games-core';
import { VisuallyHidden } from '@scorebook/ui-kit';
import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useGameText } from '../text/use-game-text';
import { useText } from '../text/use-text';
import styles from './move-list.module.css';
import { turnsOf, type SheetEntry } from './score-sheet';

interface MoveListProps {
  kind: string;
  names: BySeat<string>;
  steps: readonly (Step | null)[];
  /** The step to keep in view. */
  current: number;
  /** The steps that have a finding. */
  flagged?: readonly number[];
  onSelect?: (index: number) => void;
}

/** A score sheet, with a column for each player. */
export function MoveList({ kind, names, steps, current, flagged = [], onSelect }: MoveListProps): ReactNode {
  const t = useText('match');
  const game = useGameText();
  const list = useRef<HTMLOListElement>(null);
  const turns = turnsOf(steps);

  useEffect(() => {
    // `scrollIntoView` would also scroll the page, and take the board out of sight on a phone.
    const entry = list.current?.querySelector<HTMLElement>('[aria-current]');
    list.current?.scrollTo({ top: entry ? entry.offsetTop - list.current.clientHeight / 2 : 0 });
  }, [current, steps]);

  function entryOf({ step, first, last }: SheetEntry): ReactNode {
    const covers = (index: number): boolean => first <= index && index <= last;
    const flag = flagged.some(covers) || undefined;
    const Tag = onSelect ? 'button' : 'span';
    return (
      <Tag
        key={first}
        className={styles.entry}
        aria-current={covers(current) ? 'step' : undefined}
        data-flagged={flag}
        // The arrow keys walk the game, so Tab need not stop at every move.
        tabIndex={onSelect && (covers(current) ? 0 : -1)}
        onClick={onSelect && (() => onSelect(last))}
      >
        {flag && <TriangleAlert role="img" aria-label={t('flagged')} />}
        {game.step(kind, step)}
      </Tag>
    );
  }

  return (
    <div className={styles.sheet}>
      <div className={styles.names} aria-hidden>
        <span>{names[0]}</span>
        <span>{names[1]}</span>
      </div>
      {turns.length === 0 ? (
        <p className={styles.empty}>{t('noMoves')}</p>
      ) : (
        <ol ref={list} className={styles.turns} aria-label={t('moves')}>
          {turns.map(({ seat, entries }, index) => (
            <li key={index} data-seat={seat ?? 'none'}>
              {seat !== null && <VisuallyHidden>{names[seat]}</VisuallyHidden>}
              {entries.map(entryOf)}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
