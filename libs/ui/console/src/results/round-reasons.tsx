import type { Tournament } from '@scorebook/contracts';
import { useExplanations } from '@scorebook/ui-api';
import { BoardExplanation, type Board } from '@scorebook/ui-fixtures';
import { Disclosure } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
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
