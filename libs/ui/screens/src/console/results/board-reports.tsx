import type { Tournament } from '@scorebook/contracts';
import { Badge } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { write } from '../../api/http';
import { fixturePath } from '../../api/tournaments';
import { useWrite } from '../../api/use-write';
import { ErrorNotice } from '../../parts/error-notice';
import { useText } from '../../text/use-text';
import { useEntrants } from '../../tournaments/bracket/entrants';
import { useReportText } from '../../tournaments/result/use-report-text';
import type { Board } from '../format';
import styles from './board-row.module.css';

/** What a board's players have reported. A report that the opponent has not confirmed can be approved. */
export function BoardReports({ tournament, board }: { tournament: Tournament; board: Board }): ReactNode {
  const t = useText('hall');
  const entrants = useEntrants(tournament);
  const reportText = useReportText(tournament);
  const { id, reports, revision } = board;
  const approve = useWrite(({ winner, score, playedOn }: Board['reports'][number]) =>
    write('PUT', `${fixturePath(tournament.id, id)}/result`, {
      winner,
      score: score ?? undefined,
      playedOn: playedOn ?? undefined,
      revision,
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
