'use client';

import type { Congress, EntryFileQuery, EntryReport } from '@scorebook/contracts';
import { routeKey, useCongress, useWrite, write, type Call } from '@scorebook/ui-api';
import {
  Button,
  Card,
  Disclosure,
  FileDrop,
  LinkButton,
  Loading,
  Muted,
  Notice,
  Row,
  SelectField,
  Stack,
} from '@scorebook/ui-kit';
import { congressUrl, Details, ErrorNotice, Loaded, Page, WithId } from '@scorebook/ui-page';
import { AgeGroups, Mapping, Problems, Restricted, rosterUpload } from '@scorebook/ui-people';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useLocale } from 'next-intl';
import { useId, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { PreviewRows, type Placed } from './preview-rows';

type Options = Omit<EntryFileQuery, 'filename' | 'placed'>;

export function ImportEntriesScreen(): ReactNode {
  return <Restricted to="arbiter">{() => <WithId>{(id) => <ImportEntries id={id} />}</WithId>}</Restricted>;
}

function ImportEntries({ id }: { id: string }): ReactNode {
  const t = useText('entryFile');
  const query = useCongress(id);
  const [file, setFile] = useState<File>();
  const [report, setReport] = useState<EntryReport>();
  const finish = (done?: EntryReport): void => {
    setReport(done);
    setFile(undefined);
  };
  return (
    <Page
      title={t('title')}
      lead={<Details items={[query.data?.name, file?.name]} />}
      width="medium"
      actions={
        <LinkButton variant={report && 'primary'} href={congressUrl(id, 'desk')}>
          {t('back')}
        </LinkButton>
      }
    >
      {file ? (
        <Loaded query={query}>{(congress) => <Preview {...{ congress, file }} onDone={finish} />}</Loaded>
      ) : (
        <Stack>
          {report && <Notice tone="success">{t('done', { entered: report.entered, leftOut: report.leftOut })}</Notice>}
          {report && <Problems problems={report.problems} />}
          <FileDrop label={t('drop')} hint={t('dropHint')} onFiles={([chosen]) => setFile(chosen)} />
          <Muted>{t('rule')}</Muted>
        </Stack>
      )}
    </Page>
  );
}

function Preview({
  congress,
  file,
  onDone,
}: {
  congress: Congress;
  file: File;
  onDone: (report?: EntryReport) => void;
}): ReactNode {
  const t = useText('entryFile');
  const roster = useText('roster');
  const [options, setOptions] = useState<Options>({});
  const [placed, setPlaced] = useState<Placed>({});

  function call(): Call<'POST /congresses/{id}/import'> {
    const { query, body } = rosterUpload(file, options);
    const pairs = Object.entries(placed).map((pair) => pair.join(':'));
    return { path: { id: congress.id }, query: { ...query, placed: pairs.join() || undefined }, body };
  }

  /** What was chosen for the rows of one sheet does not hold for another's. */
  function change(changed: Options): void {
    if (changed.sheet !== options.sheet) setPlaced({});
    setOptions(changed);
  }

  const commit = useWrite(() => write('POST /congresses/{id}/import', call()), onDone);
  const preview = useQuery({
    queryKey: routeKey(
      'POST /congresses/{id}/import/preview',
      { path: { id: congress.id } },
      'of-file',
      useId(),
      useLocale(),
      options,
      placed,
    ),
    queryFn: () => write('POST /congresses/{id}/import/preview', call()),
    placeholderData: keepPreviousData,
    enabled: !commit.isPending,
    gcTime: 0,
    retry: false,
  });
  const { data, error } = preview;
  const another = <Button onClick={() => onDone()}>{roster('another')}</Button>;
  if (!data && !error) return <Loading label={roster('reading')} />;
  if (!data)
    return (
      <Stack>
        <ErrorNotice error={error} />
        <Row>{another}</Row>
      </Stack>
    );

  const { entered, guests, skipped, leftOut, refusal, rows, columns } = data;
  const bySection = congress.sections.map(({ tournament: { id, name } }) => {
    const count = rows.filter(({ section, status }) => section === id && status === 'new').length;
    return count > 0 && `${name}: ${count}`;
  });
  return (
    <Stack>
      <Card>
        <p role="status">
          <strong>{t('summary', { entered, guests })}</strong> {skipped > 0 && t('skipped', { skipped })}{' '}
          {leftOut > 0 && t('leftOut', { leftOut })}
        </p>
        <Details items={bySection} />
        {refusal && <Notice tone="danger">{refusal}</Notice>}
        <ErrorNotice error={commit.error ?? error} />
        <Row>
          <Button
            variant="primary"
            disabled={entered + skipped === 0 || refusal !== null || preview.isPlaceholderData || commit.isPending}
            onClick={() => commit.mutate()}
          >
            {t('submit')}
          </Button>
          {another}
        </Row>
      </Card>
      <Problems problems={data.problems} />
      <Disclosure summary={t('columns')}>
        <Stack>
          <Card>
            <SelectField
              label={t('sectionColumn')}
              unset={t('noSectionColumn')}
              values={columns.map(({ letter }) => letter)}
              value={columns[(options.sectionColumn ?? data.sectionColumn) - 1]?.letter}
              nameOf={(letter) =>
                roster('headedColumn', {
                  letter,
                  heading: columns.find((each) => each.letter === letter)?.heading ?? '',
                })
              }
              onChange={(letter) =>
                change({ ...options, sectionColumn: columns.findIndex((each) => each.letter === letter) + 1 })
              }
            />
          </Card>
          <Mapping preview={data} options={options} onChange={change} />
        </Stack>
      </Disclosure>
      <AgeGroups groups={data.ageGroups} options={options} onChange={change} />
      <PreviewRows
        {...{ congress, rows }}
        same={options.same ?? []}
        onSame={(same) => change({ ...options, same })}
        onPlace={(row, section) => setPlaced({ ...placed, [row]: section })}
      />
    </Stack>
  );
}
