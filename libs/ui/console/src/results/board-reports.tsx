import type { Tournament } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { useEntrants, type Board } from '@scorebook/ui-fixtures';
import { Badge } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { useReportText } from '@scorebook/ui-results';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './board-row.module.css';

/** What a board's players have reported. A report that the opponent has not confirmed can be approved. */
export function BoardReports({ tournament, board }: { tournament: Tournament; board: Board }): ReactNode {
  const t = useText('consoleHall');
  const entrants = useEntrants(tournament);
  const reportText = useReportText(tournament);
  const { id, reports, revision } = board;
  const approve = useWrite(({ winner, score, playedOn }: Board['reports'][number]) =>
    writeMinimal('PUT /tournaments/{id}/fixtures/{fixture}/result', {
      path: { id: tournament.id, fixture: id },
      body: { winner, score: score ?? undefined, playedOn: playedOn ?? undefined, revision },
    }),
  );
  const [report] = reports;
  if (!report) return null;
  if (reports.length > 1) return <Badge tone="danger">{t('board.disputed')}</Badge>;
  return (
    <>
      <span>{t('board.reported', { name: entrants.name(report.player), result: reportText(board, report) })}</span>
      <button
        type="button"
        className={styles.action}
        disabled={approve.isPending}
        onClick={() => approve.mutate(report)}
      >
        {t('board.approve')}
      </button>
      <ErrorNotice error={approve.error} />
    </>
  );
}
