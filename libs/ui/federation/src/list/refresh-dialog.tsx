import type { RefreshPreview } from '@scorebook/contracts';
import { routeQuery, useWrite, write } from '@scorebook/ui-api';
import { Button, Choice, Dialog, Disclosure, FieldGroup, Muted, Row, Stack } from '@scorebook/ui-kit';
import { Details, Form, Loaded } from '@scorebook/ui-page';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import styles from '../federation.module.css';
import { useText } from '../messages';
import { ListedFacts } from './list-search';

function Changes({ changes }: Pick<RefreshPreview, 'changes'>): ReactNode {
  const t = useText('federation');
  const shown = (field: string, value: string | number | null): string =>
    value === null ? '–' : field === 'sex' ? t(value === 'm' ? 'sexes.m' : 'sexes.w') : String(value);
  return (
    <ul className={styles.matches} aria-label={t('refresh.changes')} tabIndex={0}>
      {changes.map(({ person, name, fields }) => (
        <li key={person} className={styles.match}>
          <strong>{name}</strong>
          <span className={styles.small}>
            <Details
              items={fields.map(({ field, from, to }) =>
                t(from === null ? 'refresh.gains' : 'refresh.change', {
                  field: t(`refresh.fields.${field}`),
                  from: shown(field, from),
                  to: shown(field, to),
                }),
              )}
            />
          </span>
        </li>
      ))}
    </ul>
  );
}

interface RefreshProps {
  onDone: (changed: number) => void;
  onClose: () => void;
}

function RefreshForm({ preview, onDone, onClose }: RefreshProps & { preview: RefreshPreview }): ReactNode {
  const t = useText('federation');
  const { tag, changes, unchanged, absent, offers } = preview;
  const [picks, setPicks] = useState<Readonly<Record<string, string | undefined>>>({});
  const confirmed = offers.flatMap(({ person, listed }) =>
    picks[person] === listed.id ? { person, fideId: listed.id } : [],
  );
  const refresh = useWrite(
    () => write('POST /rating-lists/refresh', { body: { tag, confirmed } }),
    ({ changed }) => onDone(changed),
  );
  const sure = offers.filter(({ by }) => by === 'id-and-name');
  const count = changes.length + confirmed.length;
  return (
    <Form
      status={refresh}
      submitLabel={t('refresh.submit', { count })}
      incomplete={count === 0}
      onSubmit={() => refresh.mutate()}
      onCancel={onClose}
    >
      <p>{t('refresh.summary', { changes: changes.length, unchanged })}</p>
      {changes.length > 0 && <Changes changes={changes} />}
      {offers.length > 0 && (
        <FieldGroup label={t('refresh.offers')} hint={t('refresh.offersHint')}>
          {sure.length > 1 && (
            <Row>
              <Button
                size="small"
                onClick={() =>
                  setPicks({ ...picks, ...Object.fromEntries(sure.map(({ person, listed }) => [person, listed.id])) })
                }
              >
                {t('refresh.tickSure', { count: sure.length })}
              </Button>
            </Row>
          )}
          <div className={styles.scroll}>
            {offers.map(({ person, name, born, by, listed }) => (
              <Choice
                key={`${person} ${listed.id}`}
                type="checkbox"
                checked={picks[person] === listed.id}
                onChange={({ target }) => setPicks({ ...picks, [person]: target.checked ? listed.id : undefined })}
                label={t('refresh.offer', { name: born ? `${name} (${born.slice(0, 4)})` : name, listed: listed.name })}
                hint={
                  <>
                    <ListedFacts player={listed} />
                    <span className={styles.small}>{t(`refresh.by.${by}`)}</span>
                  </>
                }
              />
            ))}
          </div>
        </FieldGroup>
      )}
      {absent.length > 0 && (
        <Disclosure summary={t('refresh.absent', { count: absent.length })}>
          <Stack gap="s">
            <Muted>{t('refresh.absentHint')}</Muted>
            <Details items={absent.map(({ name, fideId }) => `${name} (${fideId})`)} />
          </Stack>
        </Disclosure>
      )}
    </Form>
  );
}

export function RefreshDialog(props: RefreshProps): ReactNode {
  const t = useText('federation');
  const common = useText('common');
  const preview = useQuery({ ...routeQuery('GET /rating-lists/refresh', { follows: [] }), gcTime: 0 });
  return (
    <Dialog open title={t('refresh.title')} closeLabel={common('close')} onClose={props.onClose}>
      <Loaded query={preview}>{(data) => <RefreshForm preview={data} {...props} />}</Loaded>
    </Dialog>
  );
}
