'use client';

import type { RosterReport } from '@scorebook/contracts';
import { routeKey, useWrite } from '@scorebook/ui-api';
import { Button, Card, FileDrop, LinkButton, Loading, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { ErrorNotice, Page, routes } from '@scorebook/ui-page';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useLocale } from 'next-intl';
import { useId, useState, type ReactNode } from 'react';
import { Restricted } from '../access/restricted';
import { useText } from '../messages';
import { AgeGroups } from './age-groups';
import { importRoster, previewRoster, type RosterOptions } from './api';
import { Mapping } from './mapping';
import { NearMatches } from './near-matches';
import { PreviewRows, Problems } from './preview-lists';

export function ImportRosterScreen(): ReactNode {
  return <Restricted to="admin">{() => <ImportRoster />}</Restricted>;
}

function ImportRoster(): ReactNode {
  const t = useText('roster');
  const [file, setFile] = useState<File>();
  const [report, setReport] = useState<RosterReport>();
  const finish = (done?: RosterReport): void => {
    setReport(done);
    setFile(undefined);
  };

  return (
    <Page
      title={t('title')}
      lead={file?.name ?? t('lead')}
      width="medium"
      actions={<LinkButton href={routes.members}>{t('back')}</LinkButton>}
    >
      {file ? (
        <Preview file={file} onDone={finish} />
      ) : (
        <Stack>
          {report && <Notice tone="success">{t('done', { added: report.added, updated: report.updated })}</Notice>}
          {report && <Problems problems={report.problems} />}
          <FileDrop label={t('drop')} hint={t('dropHint')} onFiles={([chosen]) => setFile(chosen)} />
          <Muted>{t('rule')}</Muted>
        </Stack>
      )}
    </Page>
  );
}

function Preview({ file, onDone }: { file: File; onDone: (report?: RosterReport) => void }): ReactNode {
  const t = useText('roster');
  const [options, setOptions] = useState<RosterOptions>({});
  const commit = useWrite(() => importRoster(file, options), onDone);
  const preview = useQuery({
    queryKey: routeKey('POST /members/import/preview', {}, 'of-file', useId(), useLocale(), options),
    queryFn: () => previewRoster(file, options),
    placeholderData: keepPreviousData,
    // An import changes every row's status, and the preview is about to go.
    enabled: !commit.isPending,
    gcTime: 0,
    retry: false,
  });
  const { data, error } = preview;
  const another = <Button onClick={() => onDone()}>{t('another')}</Button>;

  if (!data && !error) return <Loading label={t('reading')} />;
  if (!data)
    return (
      <Stack>
        <ErrorNotice error={error} />
        <Row>
          {another}
          <Button onClick={() => preview.refetch()}>{t('retry')}</Button>
        </Row>
      </Stack>
    );

  const { added, updated, skipped, refused } = data;
  return (
    <Stack>
      <Card>
        <Stack>
          <p role="status">
            <strong>{t('summary.added', { added })}</strong> {skipped > 0 && t('summary.skipped', { skipped })}{' '}
            {updated > 0 && t('summary.updated', { updated })} {refused > 0 && t('summary.refused', { refused })}
          </p>
          <ErrorNotice error={commit.error ?? error} />
          <Row>
            <Button
              variant="primary"
              disabled={
                (added + updated === 0 && !options.same?.length) || preview.isPlaceholderData || commit.isPending
              }
              onClick={() => commit.mutate()}
            >
              {t('submit')}
            </Button>
            {another}
          </Row>
        </Stack>
      </Card>
      <Problems problems={data.problems} />
      <NearMatches rows={data.rows} options={options} onChange={setOptions} />
      <Mapping preview={data} options={options} onChange={setOptions} />
      <AgeGroups groups={data.ageGroups} options={options} onChange={setOptions} />
      <PreviewRows rows={data.rows} />
    </Stack>
  );
}
