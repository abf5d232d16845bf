import type { ImportReport } from '@scorebook/contracts';
import { Notice } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { changesAnything } from './job';
import type { Tense } from './match-report';
import type { Overview } from './overview';

export function Summary({
  report,
  counts,
  tense,
}: {
  report: ImportReport;
  counts: Overview['counts'];
  tense: Tense;
}): ReactNode {
  const t = useText('imports');
  const { tournaments, problems, reading, matches } = report;
  const having = (wanted: string): number => tournaments.filter(({ status }) => status === wanted).length;
  const unusableRows =
    reading.table && matches.length > 0 ? problems.filter(({ severity }) => severity === 'error').length : 0;
  const changes = [
    ['tournaments', having('added')],
    ['added', counts.added],
    ['joined', counts.joined],
  ] as const;
  const troubles = [
    ['errors', counts.errors],
    ['warnings', counts.warnings],
    ['undecided', counts.undecided],
    ['leftOut', counts.leftOut + unusableRows],
    ['tournamentsRefused', having('refused')],
    ['remarks', problems.length - unusableRows + tournaments.flatMap(({ findings }) => findings).length],
  ] as const;
  const known = [
    ['tournamentsKnown', having('duplicate')],
    ['duplicates', counts.duplicates],
  ] as const;
  const changed = changesAnything(report);
  const tone = troubles.some(([, count]) => count > 0) ? 'warning' : changed && tense === 'done' ? 'success' : 'info';
  return (
    <Notice tone={tone}>
      <Details
        items={[
          !changed && <strong>{t(`summary.${tense}.nothing`)}</strong>,
          ...changes.map(([key, count]) => count > 0 && <strong>{t(`summary.${tense}.${key}`, { count })}</strong>),
          ...[...troubles, ...known].map(([key, count]) => count > 0 && t(`summary.${key}`, { count })),
        ]}
      />
    </Notice>
  );
}
