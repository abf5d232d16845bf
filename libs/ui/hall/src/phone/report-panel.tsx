import type { ResultReport } from '@scorebook/contracts';
import { useWrite } from '@scorebook/ui-api';
import { useEntrants } from '@scorebook/ui-fixtures';
import { phoneStyles } from '@scorebook/ui-formats';
import { Button, LinkButton, Notice } from '@scorebook/ui-kit';
import { ErrorNotice, matchUrl } from '@scorebook/ui-page';
import { useReportText } from '@scorebook/ui-results';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { reportResult } from './api';
import { opponentOf, type GameProps } from './own-fixtures';
import { ReportDialog } from './report-dialog';

/** Reporting a result, confirming the opponent's, and what became of either. */
export function ReportPanel(props: GameProps): ReactNode {
  const { tournament, fixture, viewerId } = props;
  const t = useText('phone');
  const entrants = useEntrants(tournament);
  const reportText = useReportText(tournament);
  const [reporting, setReporting] = useState(false);
  const { matchId, reports, live } = fixture;
  const confirm = useWrite((report: ResultReport) =>
    reportResult(tournament.id, fixture.id, { ...report, matchId: matchId ?? undefined }),
  );
  const opponent = opponentOf(props) ?? '';
  const name = entrants.name(opponent);
  const own = reports.find(({ player }) => player === viewerId);
  const other = reports.find(({ player }) => player !== viewerId);
  const isNextStep = reports.length === 0 && (!tournament.traits.anyOrder || fixture.appointment?.agreed);
  const online = matchId && (live || !entrants.isGuest(opponent)) && (
    <LinkButton href={matchUrl(matchId)} variant={live ? 'primary' : 'secondary'} size={live ? 'large' : undefined}>
      {t(live ? 'report.resume' : 'report.online')}
    </LinkButton>
  );

  if (live) return <div className={phoneStyles.actions}>{online}</div>;
  if (own && other)
    return (
      <Notice tone="warning">
        {t('report.disputed', { name, own: reportText(fixture, own), other: reportText(fixture, other) })}
      </Notice>
    );
  return (
    <>
      {own && <Notice>{t('report.waiting', { name, result: reportText(fixture, own) })}</Notice>}
      {other && <Notice>{t('report.theirs', { name, result: reportText(fixture, other) })}</Notice>}
      <div className={phoneStyles.actions}>
        {other && (
          <Button variant="primary" size="large" disabled={confirm.isPending} onClick={() => confirm.mutate(other)}>
            {t('report.confirm', { result: reportText(fixture, { ...other, playedOn: null }) })}
          </Button>
        )}
        <Button
          variant={isNextStep ? 'primary' : 'secondary'}
          size={isNextStep ? 'large' : undefined}
          onClick={() => setReporting(true)}
        >
          {t(own ? 'report.change' : other ? 'report.differ' : 'report.open')}
        </Button>
        {reports.length === 0 && online}
      </div>
      <ErrorNotice error={confirm.error} />
      {reporting && <ReportDialog {...props} onClose={() => setReporting(false)} />}
    </>
  );
}
