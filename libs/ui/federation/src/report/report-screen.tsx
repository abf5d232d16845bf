'use client';

import type { RatingReport } from '@scorebook/contracts';
import { apiUrl, read, routeKey, standingsTopics, write } from '@scorebook/ui-api';
import { buttonClass, Notice, Row, Stack } from '@scorebook/ui-kit';
import { ConfirmButton, Details, Loaded, Page, routes, WithId } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { useLanguage } from '@scorebook/ui-text';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { FederationDialog } from '../people/federation-dialog';
import { Checklist } from './checklist';
import { PerformanceTable } from './performance-table';

export function RatingReportScreen(): ReactNode {
  return <Restricted to="arbiter">{() => <WithId>{(id) => <LoadedReport id={id} />}</WithId>}</Restricted>;
}

function LoadedReport({ id }: { id: string }): ReactNode {
  const { language } = useLanguage();
  // The server words the findings, so each language has its own copy.
  const query = useQuery({
    queryKey: routeKey('GET /tournaments/{id}/rating-report', { path: { id } }, 'worded', language),
    queryFn: () => read('GET /tournaments/{id}/rating-report', { path: { id } }),
    meta: { follows: standingsTopics(id) },
  });
  return <Loaded query={query}>{(report) => <Report {...{ id, report }} />}</Loaded>;
}

function Report({ id, report }: { id: string; report: RatingReport }): ReactNode {
  const t = useText('ratingReport');
  const words = useText('federation');
  const [editing, setEditing] = useState<string>();
  const { name, speed, ready, started, findings } = report;
  const subject = { id, report, onEdit: setEditing };
  const warnings = findings.filter(({ severity }) => severity === 'warning').length;
  const step = started ? 'retake' : 'seed';
  return (
    <Page
      title={t('title')}
      lead={
        <Details
          items={[
            <Link key="console" href={routes.console(id)}>
              {name}
            </Link>,
            words(`speeds.${speed}`),
          ]}
        />
      }
      width="medium"
    >
      <Stack>
        <Notice tone={ready ? 'success' : 'warning'}>
          <strong>{t(ready ? 'ready' : 'notReady')}</strong> {ready ? t('readyHint', { warnings }) : t('notReadyHint')}
        </Notice>
        <Row>
          <a
            className={buttonClass({ variant: ready ? 'primary' : undefined })}
            href={apiUrl('GET /tournaments/{id}/rating-report/download', {
              path: { id },
              query: { draft: ready ? undefined : 'true' },
            })}
            download
          >
            <Download />
            {t(ready ? 'download' : 'downloadDraft')}
          </a>
          <ConfirmButton
            harmless={!started}
            label={t(`${step}.label`)}
            question={t(`${step}.question`, { speed })}
            consequence={t(`${step}.consequence`)}
            perform={() => write('POST /tournaments/{id}/fide-ratings', { path: { id }, body: {} })}
          />
        </Row>
        <Checklist severity="stop" {...subject} />
        <Checklist severity="warning" {...subject} />
        <PerformanceTable {...subject} />
      </Stack>
      {editing && <FederationDialog id={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
