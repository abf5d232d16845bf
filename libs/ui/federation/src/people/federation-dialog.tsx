import type { FederationRecord } from '@scorebook/contracts';
import { FIDE_SPEEDS, fideRatingOf, TITLES } from '@scorebook/domain/federation';
import { detailsFromList } from '@scorebook/federation/listed';
import { LIMITS } from '@scorebook/games-core';
import { routeQuery, useWrite, write } from '@scorebook/ui-api';
import { Button, Dialog, Disclosure, Field, Notice, Pair, Row, SelectField, Stack } from '@scorebook/ui-kit';
import { Form, Loaded } from '@scorebook/ui-page';
import { useQuery } from '@tanstack/react-query';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { ListSearch } from '../list/list-search';
import { useLists } from '../list/use-lists';
import { useText } from '../messages';
import { RatingFields } from './rating-fields';

const KINDS = ['chess', 'draughts', 'backgammon'] as const;
const TEXTS = ['fideId', 'nationalId', 'fideName', 'federation', 'club', 'born'] as const;
const FIDE_ID = String.raw`\s*[1-9]\d{0,10}\s*`;
/** Year first, with any separators: 2010, 2010-03-24 or 2010. 3. 24. */
const BORN = String.raw`\s*(19|20)\d\d(\D+\d\d?\D+\d\d?)?\D*`;

/** Only what was changed, so that another official's change to the rest stays. */
function changeFrom(before: FederationRecord, draft: FederationRecord): Partial<FederationRecord> {
  const tidy = {
    ...draft,
    ...Object.fromEntries(TEXTS.map((name) => [name, draft[name]?.trim() || null])),
    federation: draft.federation?.toUpperCase() ?? null,
    born:
      draft.born
        ?.match(/\d+/g)
        ?.map((part) => part.padStart(2, '0'))
        .join('-') ?? null,
  };
  return Object.fromEntries(
    Object.entries(tidy).filter(([name, value]) => value !== before[name as keyof FederationRecord]),
  );
}

interface DraftProps {
  draft: FederationRecord;
  onChange: (change: Partial<FederationRecord>) => void;
}

/** An id or a rating of no stated source is FIDE's only once a person says so. */
function Unplaced({ draft, onChange }: DraftProps): ReactNode {
  const t = useText('federation');
  const { outsideId, outsideRating: rating, fideId, nationalId, outsideRatings } = draft;
  const asFideId = outsideId?.replace(/^0+/, '') ?? '';
  const take = (source: 'fide' | 'other'): void =>
    onChange({
      outsideRating: null,
      outsideRatings: rating
        ? [{ kind: 'chess', speed: 'standard', source, rating }, ...outsideRatings]
        : outsideRatings,
    });
  return (
    <>
      {outsideId && !fideId && outsideId !== nationalId && (
        <Notice>
          <Stack gap="s">
            <p>{t('person.storedId', { id: outsideId })}</p>
            <Row>
              {/^\d{1,11}$/.test(asFideId) && (
                <Button size="small" onClick={() => onChange({ fideId: asFideId })}>
                  {t('person.isFideId')}
                </Button>
              )}
              <Button size="small" onClick={() => onChange({ nationalId: outsideId })}>
                {t('person.isNationalId')}
              </Button>
            </Row>
          </Stack>
        </Notice>
      )}
      {rating && fideRatingOf(draft, 'standard') === null && (
        <Notice>
          <Stack gap="s">
            <p>{t('person.storedRating', { rating: String(rating) })}</p>
            <Row>
              <Button size="small" onClick={() => take('fide')}>
                {t('person.isFideRating')}
              </Button>
              <Button size="small" onClick={() => take('other')}>
                {t('person.isOtherRating')}
              </Button>
            </Row>
          </Stack>
        </Notice>
      )}
    </>
  );
}

function FederationForm({ record, onClose }: { record: FederationRecord; onClose: () => void }): ReactNode {
  const t = useText('federation');
  const common = useText('common');
  const [before] = useState(record);
  const [draft, setDraft] = useState(record);
  const lists = useLists().data?.items ?? [];
  const listedSpeeds = FIDE_SPEEDS.filter((speed) =>
    lists.some((list) => list.speed === speed || list.speed === 'combined'),
  );
  const onChange = (change: Partial<FederationRecord>): void => setDraft({ ...draft, ...change });
  const save = useWrite(
    () => write('PATCH /federation-details', { body: { people: [{ ...changeFrom(before, draft), id: record.id }] } }),
    onClose,
  );
  const input = (name: (typeof TEXTS)[number]): ComponentProps<'input'> => ({
    value: draft[name] ?? '',
    onChange: ({ target }) => onChange({ [name]: target.value || null }),
    maxLength: LIMITS.nameLength,
    autoComplete: 'off',
  });
  const ratings = {
    ratings: draft.outsideRatings,
    onChange: (outsideRatings: FederationRecord['outsideRatings']) => onChange({ outsideRatings }),
  };

  return (
    <Form status={save} submitLabel={common('save')} onSubmit={() => save.mutate()} onCancel={onClose}>
      <ListSearch
        initial={record.fideId ? '' : record.name}
        // From the record and not the draft, so that a second pick leaves nothing of the first.
        onPick={(listed) => onChange(detailsFromList(listed, before, listedSpeeds))}
      />
      <Unplaced {...{ draft, onChange }} />
      <Pair>
        <Field label={t('fields.fideId')}>
          <input {...input('fideId')} inputMode="numeric" pattern={FIDE_ID} title={t('person.idHint')} />
        </Field>
        <Field label={t('fields.nationalId')}>
          <input {...input('nationalId')} />
        </Field>
      </Pair>
      <Field label={t('fields.fideName')} hint={t('person.nameHint')}>
        <input {...input('fideName')} />
      </Field>
      <Pair>
        <SelectField
          label={t('fields.title')}
          unset={t('person.noTitle')}
          values={TITLES}
          value={draft.title ?? undefined}
          nameOf={String}
          onChange={(title) => onChange({ title: title ?? null })}
        />
        <Field label={t('fields.federation')}>
          <input {...input('federation')} maxLength={3} pattern="[A-Za-z]{3}" title={t('person.federationHint')} />
        </Field>
      </Pair>
      <Pair>
        <SelectField
          label={t('fields.sex')}
          unset={t('person.unknown')}
          values={['m', 'w'] as const}
          value={draft.sex ?? undefined}
          nameOf={(sex) => t(`sexes.${sex}`)}
          onChange={(sex) => onChange({ sex: sex ?? null })}
        />
        <Field label={t('fields.born')}>
          <input {...input('born')} pattern={BORN} placeholder={t('person.bornHint')} title={t('person.bornHint')} />
        </Field>
      </Pair>
      <Field label={t('fields.club')}>
        <input {...input('club')} />
      </Field>
      <RatingFields label={t('person.fideRatings')} kind="chess" source="fide" {...ratings} />
      <Disclosure
        summary={t('person.otherRatings', {
          count: draft.outsideRatings.filter(({ source }) => source === 'other').length,
        })}
      >
        <Stack>
          {KINDS.map((kind) => (
            <RatingFields key={kind} label={t(`kinds.${kind}`)} kind={kind} source="other" {...ratings} />
          ))}
        </Stack>
      </Disclosure>
    </Form>
  );
}

export function FederationDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const t = useText('federation');
  const common = useText('common');
  const query = useQuery({ ...routeQuery('GET /people/{id}/federation', { path: { id }, follows: [] }), gcTime: 0 });
  return (
    <Dialog open title={query.data?.name ?? t('person.title')} closeLabel={common('close')} onClose={onClose}>
      <Loaded query={query}>{(record) => <FederationForm {...{ record, onClose }} />}</Loaded>
    </Dialog>
  );
}

/** For officials, wherever a member or a guest is shown. */
export function FederationButton({ id }: { id: string }): ReactNode {
  const t = useText('federation');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('person.title')}</Button>
      {open && <FederationDialog id={id} onClose={() => setOpen(false)} />}
    </>
  );
}
