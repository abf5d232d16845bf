'use client';

import { Card, FileDrop, Muted, Stack } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { Restricted } from '../access/restricted';
import { UPLOAD_LIMIT_MB } from '../api/upload';
import { ErrorNotice } from '../parts/error-notice';
import { Page } from '../parts/page';
import { useText } from '../text/use-text';
import styles from './import-screen.module.css';
import { Questions } from './questions';
import { Report } from './report';
import { TournamentReport } from './tournament-report';
import { useImportQueue, type ImportJob } from './use-import-queue';
import { VariantFields } from './variant-fields';

export function ImportScreen(): ReactNode {
  return <Restricted to="arbiter">{() => <Importer />}</Restricted>;
}

function Importer(): ReactNode {
  const t = useText('imports');
  const [variant, setVariant] = useState<string>();
  const { jobs, add, answer } = useImportQueue(variant);
  const done = jobs.filter(({ report, error }) => report ?? error).length;
  return (
    <Page title={t('title')} lead={t('lead')} width="medium">
      <VariantFields value={variant} onChange={setVariant} />
      <FileDrop multiple label={t('drop')} hint={t('dropHint', { limit: UPLOAD_LIMIT_MB })} onFiles={add} />
      {jobs.length > 1 && <Muted>{t('overall', { done, count: jobs.length })}</Muted>}
      {jobs.map((job) => (
        <Card key={job.id} title={job.file.name}>
          <Job job={job} onAnswer={(answers) => answer(job, answers)} />
        </Card>
      ))}
    </Page>
  );
}

function Job({ job, onAnswer }: { job: ImportJob; onAnswer: (answers: Record<string, string>) => void }): ReactNode {
  const { file, started, progress, report, error } = job;
  const t = useText('imports');
  if (report?.tournament) {
    return (
      <TournamentReport tournament={report.tournament}>
        {report.questions.length > 0 && <Questions questions={report.questions} onAnswer={onAnswer} />}
      </TournamentReport>
    );
  }
  if (report) return <Report report={report} />;
  if (error) return <ErrorNotice error={error} />;
  return (
    <Stack gap="s">
      <progress className={styles.progress} aria-label={file.name} value={started ? progress : 0} />
      <Muted>{!started ? t('queued') : progress === undefined ? t('sending') : t('checking', { progress })}</Muted>
    </Stack>
  );
}
