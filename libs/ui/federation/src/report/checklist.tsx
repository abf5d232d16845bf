import type { RatingReport, ReportFinding } from '@scorebook/contracts';
import { useWrite, write } from '@scorebook/ui-api';
import { Badge, Button, Card, LinkButton } from '@scorebook/ui-kit';
import { ErrorNotice, routes, withQuery } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import styles from '../federation.module.css';
import { useText } from '../messages';
import { NamesDialog } from './names-dialog';

const SHOWN_OF_A_KIND = 3;

interface Subject {
  id: string;
  report: RatingReport;
  onEdit: (player: string) => void;
}

function Mend({ id, report, onEdit, finding: { mend, player } }: Subject & { finding: ReportFinding }): ReactNode {
  const t = useText('ratingReport');
  const [naming, setNaming] = useState(false);
  const take = useWrite((person: string) =>
    write('POST /tournaments/{id}/fide-ratings', { path: { id }, body: { players: [person] } }),
  );
  if (!mend) return null;
  const label = t(`mend.${mend}`);
  if (mend === 'event' || mend === 'console' || mend === 'list') {
    const event = withQuery(routes.editCongress, report.congress ? { id: report.congress } : { tournament: id });
    return (
      <LinkButton size="small" href={{ event, console: routes.console(id), list: routes.federation }[mend]}>
        {label}
      </LinkButton>
    );
  }
  const unordered = new Set(report.findings.flatMap((each) => (each.mend === 'name' ? each.player : [])));
  const act = { person: onEdit, rating: take.mutate, name: () => setNaming(true) }[mend];
  return (
    <>
      <Button size="small" disabled={take.isPending} onClick={() => player && act(player)}>
        {label}
      </Button>
      <ErrorNotice error={take.error} />
      {naming && (
        <NamesDialog
          players={report.players.filter((each) => unordered.has(each.id))}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}

function OfOneKind({ findings, ...subject }: Subject & { findings: readonly ReportFinding[] }): ReactNode {
  const t = useText('ratingReport');
  const [all, setAll] = useState(false);
  const shown = all || findings.length <= 2 * SHOWN_OF_A_KIND ? findings : findings.slice(0, SHOWN_OF_A_KIND);
  return (
    <>
      {shown.map((finding, at) => (
        <li key={at}>
          <p>{finding.message}</p>
          <Mend finding={finding} {...subject} />
        </li>
      ))}
      {shown.length < findings.length && (
        <li>
          <button type="button" className={styles.who} onClick={() => setAll(true)}>
            {t('more', { count: findings.length - shown.length })}
          </button>
        </li>
      )}
    </>
  );
}

export function Checklist({ severity, ...subject }: Subject & Pick<ReportFinding, 'severity'>): ReactNode {
  const t = useText('ratingReport');
  const findings = subject.report.findings.filter((each) => each.severity === severity);
  if (findings.length === 0) return null;
  return (
    <Card
      flush
      title={t(`severities.${severity}`)}
      action={<Badge tone={severity === 'stop' ? 'danger' : 'warning'}>{findings.length}</Badge>}
    >
      <ul className={styles.findings}>
        {[...new Set(findings.map(({ code }) => code))].map((code) => (
          <OfOneKind key={code} findings={findings.filter((each) => each.code === code)} {...subject} />
        ))}
      </ul>
    </Card>
  );
}
