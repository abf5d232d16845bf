import type { FideList, FideSpeed, ListProgress } from '@scorebook/contracts';
import { FIDE_SPEEDS } from '@scorebook/domain/federation';
import { Refused, useWrite, write } from '@scorebook/ui-api';
import { Card, FileDrop, Muted, Notice, Row, SelectField, Stack } from '@scorebook/ui-kit';
import { ConfirmButton, Details, ErrorNotice, Form, Loaded } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import styles from '../federation.module.css';
import { useText } from '../messages';
import { MonthField } from './month-field';
import { useLists } from './use-lists';

/** Where each stage begins and ends on the one bar, roughly by its time. */
const STAGES = { receiving: [0, 10], reading: [10, 60], sorting: [60, 85], storing: [85, 100] } as const;
const BEGINNING: ListProgress = { stage: 'receiving', percent: 0 };

function Progress({ stage, percent }: ListProgress): ReactNode {
  const t = useText('federation');
  const [from, to] = STAGES[stage];
  return (
    <Stack gap="s">
      <strong role="status">{t(`list.stages.${stage}`)}</strong>
      <progress
        className={styles.progress}
        aria-label={t('list.progress')}
        max={100}
        value={from + ((to - from) * percent) / 100}
      />
      <Muted>{t('list.meanwhile')}</Muted>
    </Stack>
  );
}

function LoadedList({ list: { id, speed, month, players, filename } }: { list: FideList }): ReactNode {
  const t = useText('federation');
  const common = useText('common');
  const formats = useFormats();
  const [chosen, setChosen] = useState<string>();
  const save = useWrite(() => write('PATCH /rating-lists/{id}', { path: { id }, body: { month: chosen ?? '' } }));
  return (
    <Stack gap="s">
      <Row justify="between">
        <div>
          <strong>{t(`list.names.${speed}`)}</strong>
          <span className={styles.small}>
            <Details items={[month && formats.day(month), t('list.players', { count: players }), filename]} />
          </span>
        </div>
        <ConfirmButton
          size="small"
          label={t('list.remove')}
          question={t('list.removeQuestion')}
          consequence={t('list.removeConsequence')}
          perform={() => write('DELETE /rating-lists/{id}', { path: { id } })}
        />
      </Row>
      {month === null && (
        <Form status={save} submitLabel={common('save')} incomplete={!chosen} onSubmit={() => save.mutate()}>
          <MonthField value={chosen} onChange={setChosen} />
        </Form>
      )}
    </Stack>
  );
}

export function ListCard(): ReactNode {
  const t = useText('federation');
  const [speed, setSpeed] = useState<FideSpeed>();
  const load = useWrite((upload: { file: File; speed?: FideSpeed }) =>
    write('POST /rating-lists', {
      query: { filename: upload.file.name.slice(-200), speed: upload.speed },
      body: upload.file,
    }),
  );
  const lists = useLists(load.isPending);
  const file = load.variables?.file;
  const asksSpeed = file && load.error instanceof Refused && load.error.problem.code === 'list-speed-needed';
  return (
    <Card title={t('list.title')}>
      <Loaded query={lists}>
        {({ items, loading }) => (
          <Stack>
            {items.length === 0 && <Muted>{t('list.none')}</Muted>}
            {items.map((list) => (
              <LoadedList key={list.id} list={list} />
            ))}
            {load.isSuccess && <Notice tone="success">{t('list.loaded', { count: load.data.players })}</Notice>}
            {load.isPending || (loading && !load.error) ? (
              <Progress {...(loading ?? BEGINNING)} />
            ) : asksSpeed ? (
              <Form
                status={{ isPending: false, error: null }}
                submitLabel={t('list.load')}
                incomplete={!speed}
                onSubmit={() => load.mutate({ file, speed })}
                onCancel={load.reset}
              >
                <SelectField
                  label={t('list.speed')}
                  hint={t('list.speedHint', { filename: file.name })}
                  unset={t('choose')}
                  values={FIDE_SPEEDS}
                  value={speed}
                  nameOf={(each) => t(`list.names.${each}`)}
                  onChange={setSpeed}
                />
              </Form>
            ) : (
              <>
                <ErrorNotice error={load.error} />
                {load.error && items.length > 0 && <Muted>{t('list.stays')}</Muted>}
                <FileDrop
                  label={t(items.length > 0 ? 'list.chooseNewer' : 'list.choose')}
                  hint={t('list.hint')}
                  onFiles={([chosen]) => chosen && load.mutate({ file: chosen })}
                />
              </>
            )}
          </Stack>
        )}
      </Loaded>
    </Card>
  );
}
