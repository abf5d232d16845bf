import { BoardExplanation } from '@scorebook/ui-fixtures';
import { IconButton } from '@scorebook/ui-kit';
import { ArrowLeftRight, CircleHelp, Lock, Unlink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { swapped, unpaired } from './edits';
import { PlayerChip, type Editing } from './player-chip';
import styles from './draft.module.css';

interface DraftBoardProps {
  editing: Editing;
  /** One player alone has the bye. */
  pair: readonly [string, string?];
  number?: number;
}

export function DraftBoard({ editing, pair: [first, second], number }: DraftBoardProps): ReactNode {
  const t = useText('console');
  const [explained, setExplained] = useState(false);
  const { tournament, draft } = editing;
  const explanation = draft.boards.find(({ players }) => players.some(({ player }) => player === first));
  const locked = draft.locked.includes(first);
  return (
    <li className={styles.board} aria-label={number ? t('pad.board', { board: number }) : t('draft.bye')}>
      <span className={styles.number}>{number}</span>
      <div className={styles.players}>
        <PlayerChip editing={editing} player={first} seat={second ? 0 : undefined} />
        {second ? <PlayerChip editing={editing} player={second} seat={1} /> : <em>{t('draft.hasBye')}</em>}
      </div>
      <div className={styles.actions}>
        {locked && (
          <span className={styles.locked} role="img" title={t('draft.locked')} aria-label={t('draft.locked')}>
            <Lock />
          </span>
        )}
        {!locked && second && tournament.hasColours && (
          <IconButton label={t('draft.swapColours')} onClick={() => editing.save(swapped(draft, first, second))}>
            <ArrowLeftRight />
          </IconButton>
        )}
        {!locked && (
          <IconButton
            label={t(second ? 'draft.unpair' : 'draft.takeBye')}
            onClick={() => editing.save(unpaired(draft, first))}
          >
            <Unlink />
          </IconButton>
        )}
        <IconButton label={t('draft.why')} aria-expanded={explained} onClick={() => setExplained(!explained)}>
          <CircleHelp />
        </IconButton>
      </div>
      {explained && explanation && (
        <div className={styles.why}>
          <BoardExplanation tournament={tournament} board={explanation} />
        </div>
      )}
    </li>
  );
}
