import type { Fixture, Tournament } from '@scorebook/contracts';
import { useEntrants, useFixtureText, type Board } from '@scorebook/ui-fixtures';
import { hasRule } from '@scorebook/ui-formats';
import { Badge, Link } from '@scorebook/ui-kit';
import { matchUrl } from '@scorebook/ui-page';
import { latestOutcome, useOutcomeText } from '@scorebook/ui-results';
import { useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { BoardReports } from './board-reports';
import { Deadline } from './deadline';
import styles from './board-row.module.css';

/** All that is unusual about a board, under its players. */
export function BoardNotes({ tournament, board }: { tournament: Tournament; board: Board }): ReactNode {
  const t = useText('console');
  const game = useGameText();
  const text = useFixtureText(tournament);
  const outcomeText = useOutcomeText(tournament);
  const { table, score, live, adjourned, matchId, ratedAs } = board;
  const { kind, rules, traits } = tournament;
  const open = board.status === 'open';
  const listedByRound = traits.byRounds && board.section === 'main';
  const within = board.within === undefined ? undefined : tournament.fixtures.find(({ id }) => id === board.within);
  const points = score && { first: game.score(kind, score[0]), second: game.score(kind, score[1]) };
  return (
    <div className={styles.notes}>
      {within && <TeamBoardNotes tournament={tournament} board={board} within={within} />}
      {!listedByRound && !within && <span>{text.round(board)}</span>}
      {listedByRound && board.group && <span>{text.group(board.group)}</span>}
      {open && board.length > 1 && !listedByRound && <span>{game.length(kind, board.length)}</span>}
      {open && table !== null && !(tournament.congress && tournament.traits.byRounds && board.section === 'main') && (
        <Badge tone="accent">{t('board.table', { table })}</Badge>
      )}
      {open && table === null && rules.tables !== null && !traits.anyOrder && <Badge>{t('board.waiting')}</Badge>}
      {live && <Badge tone="live">{points ? t('board.liveAt', points) : t('board.live')}</Badge>}
      {live && matchId && <Link href={matchUrl(matchId)}>{t('board.watch')}</Link>}
      {adjourned && <Badge tone="warning">{points ? t('board.adjournedAt', points) : t('board.adjourned')}</Badge>}
      {open && board.drawn.length > 0 && <Badge>{t('board.replayed')}</Badge>}
      {board.changed && <Badge tone="warning">{t('board.changed')}</Badge>}
      {board.corrected && !ratedAs && <Badge tone="warning">{t('board.corrected')}</Badge>}
      {ratedAs && <span>{t('board.ratedAs', { outcome: outcomeText(latestOutcome(board)) })}</span>}
      {board.result?.reversed && <Badge>{t('board.reversed')}</Badge>}
      <BoardReports tournament={tournament} board={board} />
      {board.ownResult && <Badge>{t('board.ownResult')}</Badge>}
      {open && traits.anyOrder && board.section === 'main' && hasRule(tournament, 'deadline') && (
        <Deadline tournament={tournament} board={board} />
      )}
    </div>
  );
}

/** A board shows White first, so its teams change sides from one board to the next. */
function TeamBoardNotes({
  tournament,
  board,
  within,
}: {
  tournament: Tournament;
  board: Board;
  within: Fixture;
}): ReactNode {
  const t = useText('console');
  const { name } = useEntrants(tournament);
  const own = within.teamMatch?.boards.find(({ fixture }) => fixture === board.id);
  const teams = own?.players[0] === board.players[0] ? within.players : within.players.toReversed();
  return (
    <>
      <span>{teams.map((team) => name(team ?? '')).join(' – ')}</span>
      {own?.awarded && <Badge tone="warning">{t('board.awarded')}</Badge>}
    </>
  );
}
