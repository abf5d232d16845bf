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

type Waiting = Record<'disputes' | 'overdue' | 'deserted', Board[]> & { requests: PlayerRequest[] };

/** The fixture that is being ruled on, or the player who is being entered. */
interface Opened {
  readonly tournament: string;
  readonly fixture?: string;
  readonly player?: PlayerRequest['player'];
}

function waitingIn(tournament: Tournament): Waiting {
  const open = openBoards(tournament);
  const hasWithdrawn = (player: string | null): boolean =>
    tournament.entrants.some(({ id, status }) => id === player && status === 'withdrawn');
  return {
    requests: tournament.requests.filter(({ declined }) => !declined),
    disputes: open.filter(({ reports }) => reports.length > 1),
    overdue: open.filter((board) => board.overdue && board.reports.length < 2),
    deserted: open.filter(
      ({ players, reports, adjourned }) => reports.length === 0 && !adjourned && players.some(hasWithdrawn),
    ),
  };
}

/** All that waits for the arbiter's decision in a tournament, or in the sections of an event. Nothing when there is none. */
export function Inbox({ tournaments }: { tournaments: readonly Tournament[] }): ReactNode {
  const t = useText('consoleHall');
  const [opened, setOpened] = useState<Opened>();
  const parts = tournaments.map((tournament) => ({ tournament, waiting: waitingIn(tournament) }));
  const count = parts.flatMap(({ waiting }) => Object.values(waiting).flat()).length;
  const subject = tournaments.find(({ id }) => id === opened?.tournament);
  return (
    <>
      {count > 0 && (
        <Card flush title={t('inbox.title', { count })}>
          <ul className={lineStyles.lines} aria-live="polite">
            {parts.map((part) => (
              <Lines
                key={part.tournament.id}
                {...part}
                section={tournaments.length > 1 ? part.tournament.name : undefined}
                onOpen={setOpened}
              />
            ))}
          </ul>
        </Card>
      )}
      {subject && opened && <Decision tournament={subject} opened={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

interface LinesProps {
  tournament: Tournament;
  waiting: Waiting;
  section: string | undefined;
  onOpen: (opened: Opened) => void;
}

function Lines({
  tournament,
  waiting: { requests, disputes, overdue, deserted },
  section,
  onOpen,
}: LinesProps): ReactNode {
  const t = useText('consoleHall');
  const league = useText('league');
  const phone = useText('phone');
  const formats = useFormats();
  const entrants = useEntrants(tournament);
  const reportText = useReportText(tournament);

  function line(board: Board, what: 'dispute' | 'overdue' | 'deserted', details: readonly ReactNode[]): ReactNode {
    const [first, second] = board.players.map(entrants.name);
    return (
      <li key={`${what} ${board.id}`}>
        <div className={lineStyles.sentence}>
          <b>{t(`inbox.${what}`, { first: first ?? '', second: second ?? '' })}</b>
          <Muted>
            <Details
              items={[section, section && board.table && phone('seat.table', { table: board.table }), ...details]}
            />
          </Muted>
        </div>
        {what === 'overdue' && <ExtendButton tournament={tournament} board={board} />}
        <Button size="small" onClick={() => onOpen({ tournament: tournament.id, fixture: board.id })}>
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
      {requests.map((request) => (
        <RequestLine
          key={request.number}
          {...{ tournament, request, section }}
          onEnter={() => onOpen({ tournament: tournament.id, player: request.player })}
        />
      ))}
      {disputes.map((board) => line(board, 'dispute', claims(board)))}
      {deserted.map((board) => line(board, 'deserted', [t('inbox.desertedHint')]))}
      {overdue
        .slice(0, OVERDUE_SHOWN)
        .map((board) =>
          line(board, 'overdue', [
            board.deadline && league('due', { day: formats.day(board.deadline) }),
            ...claims(board),
          ]),
        )}
      {overdue.length > OVERDUE_SHOWN && (
        <li>
          <Muted>{league('moreOverdue', { count: overdue.length - OVERDUE_SHOWN })}</Muted>
        </li>
      )}
    </>
  );
}

function Decision({
  tournament,
  opened,
  onClose,
}: {
  tournament: Tournament;
  opened: Opened;
  onClose: () => void;
}): ReactNode {
  const entrants = useEntrants(tournament);
  const fixture = tournament.fixtures.find(({ id }) => id === opened.fixture);
  if (fixture) return <ResultDialog {...{ tournament, fixture, entrants, onClose }} />;
  return opened.player && <LateEntryDialog tournament={tournament} member={opened.player} onClose={onClose} />;
}
