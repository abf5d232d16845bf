import type { Fixture, Tournament } from '@scorebook/contracts';
import { useEntrants } from '@scorebook/ui-fixtures';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './result-desk.module.css';

/** A team match's board that takes no result: it is empty on one side or both, or was called off. */
export function IdleBoard({ tournament, board }: { tournament: Tournament; board: Fixture }): ReactNode {
  const t = useText('console');
  const { name } = useEntrants(tournament);
  const state = board.winner ? 'unopposed' : board.bye ? 'empty' : 'calledOff';
  return (
    <p className={styles.foot}>{t(`idleBoard.${state}`, { board: board.board, name: name(board.winner ?? '') })}</p>
  );
}
