import type { BySeat } from '@scorebook/games-core';
import type { GameUi } from '@scorebook/ui-boards';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useText } from '../messages';
import type { Line, Spot } from './lines';
import { NumberedRows } from './numbered-rows';
import type { Sheet } from './sheet';
import { TurnRows } from './turn-rows';
import styles from './move-list.module.css';

interface MoveListProps {
  ui: GameUi;
  names: BySeat<string>;
  lines: readonly Line[];
  /** The step to keep in view. */
  current: Spot;
  onSelect?: (spot: Spot) => void;
  /** Follows the last move. */
  ending?: ReactNode;
}

/** A score sheet, laid out as the game's players know it. */
export function MoveList({ ui, names: [first, second], lines, current, onSelect, ending }: MoveListProps): ReactNode {
  const t = useText('match');
  const list = useRef<HTMLOListElement>(null);
  const sheet = useMemo<Sheet>(
    () => ({ kind: ui.kind, names: [first, second], lines, onSelect }),
    [ui.kind, first, second, lines, onSelect],
  );
  const empty = !ending && !lines[0]?.entries.some(({ step, comment }) => step ?? comment);

  useEffect(() => {
    // `scrollIntoView` would also scroll the page, and take the board out of sight on a phone.
    const entry = list.current?.querySelector<HTMLElement>('[aria-current]');
    list.current?.scrollTo({ top: entry ? entry.offsetTop - list.current.clientHeight / 3 : 0 });
  }, [current.line, current.step, lines]);

  return (
    <div className={styles.sheet}>
      {ui.moveList === 'turns' && (
        <div className={styles.names} aria-hidden>
          <span>{first}</span>
          <span>{second}</span>
        </div>
      )}
      {empty ? (
        <p className={styles.empty}>{t('noMoves')}</p>
      ) : (
        <ol
          ref={list}
          className={styles.turns}
          aria-label={t('moves')}
          // With no button inside, a keyboard could not scroll it.
          tabIndex={onSelect ? undefined : 0}
        >
          {ui.moveList === 'turns' ? (
            <TurnRows sheet={sheet} current={current} />
          ) : (
            <NumberedRows sheet={sheet} current={current} />
          )}
          {ending && <li className={styles.ending}>{ending}</li>}
        </ol>
      )}
    </div>
  );
}
