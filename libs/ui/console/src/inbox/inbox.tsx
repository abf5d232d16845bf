import type { PlayerRequest, Tournament } from '@scorebook/contracts';
import { openBoards, useEntrants, type Board } from '@scorebook/ui-fixtures';
import { Button, Card, lineStyles, Muted } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { ResultDialog, useReportText } from '@scorebook/ui-results';
import { useFormats } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { LateEntryDialog } from '../players/late-entry';
import { ExtendButton } from '../results/deadline';
import { RequestLine } from './request-line';

const OVERDUE_SHOWN = 5;

/** All that waits for the arbiter's decision; nothing at all when there is none. */
export function Inbox({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('consoleHall');
  const league = useText('league');
  const formats = useFormats();
  const entrants = useEntrants(tournament);
  const reportText = useReportText(tournament);
  const [ruling, setRuling] = useState<string>();
  const [entering, setEntering] = useState<PlayerRequest['player']>();
  const open = openBoards(tournament);
  const requests = tournament.requests.filter(({ declined }) => !declined);
  const disputes = open.filter(({ reports }) => reports.length > 1);
  const overdue = open.filter((board) => board.overdue && board.reports.length < 2);
  const deserted = open.filter(
    ({ players, reports, adjourned }) => reports.length === 0 && !adjourned && players.some(hasWithdrawn),
  );
  const ruled = tournament.fixtures.find(({ id }) => id === ruling);
  const count = requests.length + disputes.length + overdue.length + deserted.length;

  function hasWithdrawn(player: string | null): boolean {
    return tournament.entrants.some(({ id, status }) => id === player && status === 'withdrawn');
  }

  function line(board: Board, what: 'dispute' | 'overdue' | 'deserted', details: ReactNode): ReactNode {
    const [first, second] = board.players.map(entrants.name);
    return (
      <li key={`${what} ${board.id}`}>
        <div className={lineStyles.sentence}>
          <b>{t(`inbox.${what}`, { first: first ?? '', second: second ?? '' })}</b>
          <Muted>{details}</Muted>
        </div>
        {what === 'overdue' && <ExtendButton tournament={tournament} board={board} />}
        <Button size="small" onClick={() => setRuling(board.id)}>
          {what === 'overdue' ? league('decide') : t('inbox.rule')}
        </Button>
      </li>
    );
  }

  const claims = (board: Board): string[] =>
    board.reports.map((report) =>
      t('board.reported', { name: entrants.name(report.player), result: reportText(board, report) }),
    );
  return (
    <>
      {count > 0 && (
        <Card flush title={t('inbox.title', { count })}>
          <ul className={lineStyles.lines} aria-live="polite">
            {requests.map((request) => (
              <RequestLine
                key={request.number}
                tournament={tournament}
                request={request}
                onEnter={() => setEntering(request.player)}
              />
            ))}
            {disputes.map((board) => line(board, 'dispute', <Details items={claims(board)} />))}
            {deserted.map((board) => line(board, 'deserted', t('inbox.desertedHint')))}
            {overdue
              .slice(0, OVERDUE_SHOWN)
              .map((board) =>
                line(
                  board,
                  'overdue',
                  <Details
                    items={[board.deadline && league('due', { day: formats.day(board.deadline) }), ...claims(board)]}
                  />,
                ),
              )}
            {overdue.length > OVERDUE_SHOWN && (
              <li>
                <Muted>{league('moreOverdue', { count: overdue.length - OVERDUE_SHOWN })}</Muted>
              </li>
            )}
          </ul>
        </Card>
      )}
      {ruled && (
        <ResultDialog
          tournament={tournament}
          fixture={ruled}
          entrants={entrants}
          onClose={() => setRuling(undefined)}
        />
      )}
      {entering && <LateEntryDialog tournament={tournament} member={entering} onClose={() => setEntering(undefined)} />}
    </>
  );
}
