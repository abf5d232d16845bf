import type { Tournament } from '@scorebook/contracts';
import { Disclosure } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useExplanations } from '../../api/tournaments';
import { Loaded } from '../../parts/loaded';
import { useText } from '../../text/use-text';
import { BoardExplanation } from '../../tournaments/board-explanation';
import type { Board } from '../format';
import styles from './result-desk.module.css';

/** The answer for a player who asks why they got this opponent or colour. */
export function RoundReasons({ tournament, board }: { tournament: Tournament; board: Board }): ReactNode {
  const t = useText('console');
  const query = useExplanations(tournament.id, board.round);
  return (
    <div className={styles.foot}>
      <Disclosure summary={t('round.why', { board: board.board })}>
        <Loaded query={query}>
          {({ boards }) => {
            const found = boards.find(({ players }) => players.some(({ player }) => player === board.players[0]));
            return found && <BoardExplanation tournament={tournament} board={found} />;
          }}
        </Loaded>
      </Disclosure>
    </div>
  );
}
