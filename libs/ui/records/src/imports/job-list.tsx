import { isTransient } from '@scorebook/ui-api';
import { Button, Card, IconButton, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { Details, ErrorNotice } from '@scorebook/ui-page';
import { X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useText } from '../messages';
import type { ImportQueue } from './import-queue';
import { hasDoubts, isClear, needsAnswer, type ImportJob } from './job';
import { Preview } from './preview';
import { Report } from './report';
import { UndoButton } from './undo-button';
import styles from './imports.module.css';

interface JobProps {
  queue: ImportQueue;
  job: ImportJob;
}

export function JobList({ queue, jobs }: { queue: ImportQueue; jobs: readonly ImportJob[] }): ReactNode {
  return (
    <>
      <AllFiles queue={queue} jobs={jobs} />
      {jobs.map((job) => (
        <JobCard key={job.id} queue={queue} job={job} />
      ))}
    </>
  );
}

function AllFiles({ queue, jobs }: { queue: ImportQueue; jobs: readonly ImportJob[] }): ReactNode {
  const t = useText('imports');
  const inPhase = (...phases: ImportJob['phase'][]): ImportJob[] => jobs.filter(({ phase }) => phases.includes(phase));
  if (jobs.length < 2) return null;
  const clear = jobs.filter(isClear);
  const busy = inPhase('checking', 'importing').length;
  const counts = [
    ['busy', busy],
    ['clear', clear.length],
    ['open', inPhase('previewed').filter(({ report }) => report && (needsAnswer(report) || hasDoubts(report))).length],
    ['imported', inPhase('imported').length],
    ['failed', inPhase('failed').length],
  ] as const;
  return (
    <Row justify="between">
      <p role="status">
        <Details
          items={[
            <strong key="all">{t('files.all', { count: jobs.length })}</strong>,
            ...counts.map(([key, count]) => count > 0 && t(`files.${key}`, { count })),
          ]}
        />
      </p>
      {clear.length > 1 && (
        <Button variant="primary" disabled={busy > 0} onClick={() => queue.commit(clear.map(({ id }) => id))}>
          {t('files.submit', { count: clear.length })}
        </Button>
      )}
    </Row>
  );
}

/** One file's progress must not lay out all the others again. */
const JobCard = memo(function JobCard({ queue, job }: JobProps): ReactNode {
  const t = useText('imports');
  const { id, file, phase } = job;
  const dismiss = (
    <IconButton
      label={t('dismiss', { name: file.name })}
      disabled={phase === 'importing'}
      onClick={() => queue.remove(id)}
    >
      <X />
    </IconButton>
  );
  return (
    <Card title={file.name} action={dismiss} className={styles.job}>
      <JobBody queue={queue} job={job} />
    </Card>
  );
});

export function JobBody({ queue, job }: JobProps): ReactNode {
  const t = useText('imports');
  const { id, file, phase, report } = job;
  const reopen = (label: string): ReactNode => (
    <Button size="small" onClick={() => queue.reopen(id)}>
      {label}
    </Button>
  );

  if (!report) return <Status queue={queue} job={job} />;
  if (phase === 'undone')
    return (
      <Stack>
        <Notice>{t('undo.done')}</Notice>
        <Row>{reopen(t('again'))}</Row>
      </Stack>
    );
  if (phase !== 'imported')
    return <Preview queue={queue} job={job} report={report} status={<Status queue={queue} job={job} />} />;
  return (
    <Report report={report}>
      {(report.id !== null || report.undecided > 0) && (
        <Row>
          {report.undecided > 0 && reopen(t('decideRest'))}
          {report.id && <UndoButton queue={queue} id={report.id} name={file.name} />}
        </Row>
      )}
    </Report>
  );
}

function Status({ queue, job: { id, file, phase, progress, error, report } }: JobProps): ReactNode {
  const t = useText('imports');
  const common = useText('common');
  if (phase === 'previewed') return null;
  if (phase === 'failed')
    return (
      <Stack gap="s">
        <ErrorNotice error={error} />
        {(report || isTransient(error)) && (
          <Row>
            <Button size="small" onClick={() => queue.decide(id)}>
              {common('retry')}
            </Button>
          </Row>
        )}
      </Stack>
    );

  const share = typeof progress === 'object' ? progress.bytes / Math.max(progress.total, 1) : undefined;
  const stage = typeof progress === 'object' ? progress.stage : (progress ?? 'queued');
  const comparing = stage === 'reading' && share === 1;
  const words = <Muted>{t(`progress.${comparing ? 'comparing' : stage}`, { share: share ?? 0 })}</Muted>;
  // A bar would move the choices below it at every tap.
  if (report && phase === 'checking') return words;
  return (
    <Stack gap="s">
      <progress
        className={styles.progress}
        aria-label={file.name}
        value={comparing ? undefined : progress ? share : 0}
      />
      {words}
    </Stack>
  );
}
