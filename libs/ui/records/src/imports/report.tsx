import type { ImportReport } from '@scorebook/contracts';
import { Stack } from '@scorebook/ui-kit';
import { useFormatter } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import { useText } from '../messages';
import { Findings, Fold, Rows } from './lists';
import { MatchReport, type Tense } from './match-report';
import { GROUPS, overviewOf, type Overview, type PlacedMatch } from './overview';
import { Summary } from './summary';
import { Tournaments } from './tournament-report';
import { WhoIsWho } from './who-is-who';
import styles from './imports.module.css';

interface ContentsProps {
  report: ImportReport;
  groups: Overview['groups'];
  tense: Tense;
  row: (line: PlacedMatch) => ReactNode;
  /** Further folds. */
  children: ReactNode;
}

/** All that a file holds. What went wrong is in sight, and the rest is folded away. */
export function Contents({ report, groups, tense, row, children }: ContentsProps): ReactNode {
  const t = useText('imports');
  const format = useFormatter();
  const { tournaments, matches } = report;
  // The preview asks for it.
  const problems = report.problems.filter(({ code }) => code !== 'table-kind-needed');
  const filled = GROUPS.filter((group) => groups[group].length > 0);
  const lone = matches.length === 1 ? filled.flatMap((group) => groups[group])[0] : undefined;
  const troubled = tournaments.some(({ status, findings }) => status === 'refused' || findings.length > 0);
  // A report leads on to what came in.
  const lead =
    tense === 'done' && tournaments.length === 0 && filled.find((group) => ['added', 'joined'].includes(group));
  return (
    <>
      <Findings findings={problems} ofTable={report.reading.format === 'table'} />
      {tournaments.length === 1 && <Tournaments report={report} tense={tense} />}
      {lone && row(lone)}
      <div className={styles.folds}>
        {tournaments.length > 1 && (
          <Fold
            title={t('groups.tournaments')}
            note={format.number(tournaments.length)}
            startsOpen={troubled || tense === 'done'}
          >
            <Tournaments report={report} tense={tense} />
          </Fold>
        )}
        {!lone &&
          filled.map((group) => (
            <Fold
              key={group}
              title={t(`groups.${group}`)}
              note={format.number(groups[group].length)}
              startsOpen={
                group === lead ||
                (['undecided', 'leftOut', 'flawed'].includes(group) && report.tournament?.status !== 'refused')
              }
            >
              <Rows items={groups[group]} keyOf={({ place }) => place}>
                {row}
              </Rows>
            </Fold>
          ))}
        {children}
      </div>
    </>
  );
}

/** What became of a file. `children` come right after the summary. */
export function Report({ report, children }: { report: ImportReport; children?: ReactNode }): ReactNode {
  const { groups, counts } = useMemo(() => overviewOf(report.matches), [report]);
  return (
    <Stack>
      <Summary report={report} counts={counts} tense="done" />
      {children}
      <Contents
        report={report}
        groups={groups}
        tense="done"
        row={({ match }) => <MatchReport match={match} tense="done" />}
      >
        <WhoIsWho people={report.people} />
      </Contents>
    </Stack>
  );
}
