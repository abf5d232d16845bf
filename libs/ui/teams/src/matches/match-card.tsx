import type { TeamMatch } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { ColourMark } from '@scorebook/ui-fixtures';
import { Card, Link } from '@scorebook/ui-kit';
import { matchUrl, replayUrl } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { MatchProps } from '../model';
import { useBoardText } from '../use-board-text';
import { MatchHeading } from './match-heading';
import styles from '../teams.module.css';

type Board = TeamMatch['boards'][number];

/** A team match with its boards, each team on its own side. */
export function MatchCard({ tournament, fixture }: MatchProps): ReactNode {
  const t = useText('teams');
  const text = useBoardText(tournament);
  const { boards, unnumbered } = fixture.teamMatch;

  const side = ({ players, colour }: Board, seat: Seat): ReactNode => (
    <span className={styles.player} data-seat={seat} data-empty={players[seat] === null || undefined}>
      <ColourMark tournament={tournament} side={(colour === 'white') === (seat === 0) ? 0 : 1} />
      <span>{text.name(players[seat])}</span>
    </span>
  );

  function result(board: Board): ReactNode {
    const { matchId, source, live } = tournament.fixtures.find(({ id }) => id === board.fixture) ?? {};
    const [shown, overruled] = [text.counted(board) ?? t(live ? 'playing' : 'toPlay'), text.overruled(board)];
    const url = source === 'online' || source === 'file' ? replayUrl : matchUrl;
    return (
      <span className={styles.result}>
        {matchId ? <Link href={url(matchId)}>{shown}</Link> : shown}
        {overruled && <small>{t('played', { result: overruled })}</small>}
      </span>
    );
  }

  return (
    <Card flush>
      <MatchHeading tournament={tournament} fixture={fixture} />
      <ol>
        {boards.map((board, index) => (
          <li key={board.fixture} className={styles.board}>
            <small>{!unnumbered && index + 1}</small>
            {side(board, 0)}
            {result(board)}
            {side(board, 1)}
          </li>
        ))}
      </ol>
    </Card>
  );
}
