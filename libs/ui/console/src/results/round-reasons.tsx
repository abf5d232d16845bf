import type { Tournament } from '@scorebook/contracts';
import { useExplanations } from '@scorebook/ui-api';
import { shownNumber, BoardExplanation, type Board } from '@scorebook/ui-fixtures';
import { Disclosure } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from './result-desk.module.css';

interface ReasonsProps {
  readonly tournament: Tournament;
  readonly board: Board;
}

function Reasons({ tournament, board }: ReasonsProps): ReactNode {
  return (
    <Loaded query={useExplanations(tournament.id, board.round)}>
      {({ boards }) => {
        const found = boards.find(({ players }) => players.some(({ player }) => player === board.players[0]));
        return found && <BoardExplanation tournament={tournament} board={found} />;
      }}
    </Loaded>
  );
}

/** The answer for a player who asks why they got this opponent or colour. It is costly, so it is read only when opened. */
export function RoundReasons({ tournament, board }: ReasonsProps): ReactNode {
  const t = useText('console');
  const [open, setOpen] = useState(false);
  return (
    <div className={styles.foot}>
      <Disclosure
        summary={t(tournament.congress ? 'round.whyTable' : 'round.why', {
          board: shownNumber(tournament, board) ?? '–',
        })}
        onToggle={setOpen}
      >
        {open && <Reasons tournament={tournament} board={board} />}
      </Disclosure>
    </div>
  );
}
