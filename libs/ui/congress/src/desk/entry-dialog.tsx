import type { Congress, FederationDetails } from '@scorebook/contracts';
import { searchMembers, useRoster, useWrite, write, type Call } from '@scorebook/ui-api';
import { ListMatches } from '@scorebook/ui-federation';
import { Button, Field, NameField, Notice, NumberField, numberOf, Pair, Row, SelectField } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { ChildFields, type AgeAnswer } from '@scorebook/ui-people';
import { useNames } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

const MEMBERS_OFFERED = 4;

interface Typed extends AgeAnswer {
  readonly name: string;
  readonly member?: string;
  readonly born: string;
  readonly rating: string;
  readonly section?: string;
  readonly details: Partial<Pick<FederationDetails, 'fideId' | 'club'>>;
}

const BLANK: Typed = { name: '', born: '', rating: '', details: {} };

function requestOf({
  name,
  member,
  born,
  rating,
  section,
  details,
  child,
  names,
}: Typed): Call<'POST /congresses/{id}/entries'>['body'] {
  const placing = { section, rating: numberOf(rating) ?? undefined };
  if (member) return { ...placing, player: member };
  return {
    ...placing,
    name,
    names,
    details: { ...details, club: details.club?.trim() || null, ...(born ? { born } : { child }) },
  };
}

/** It stays open, since entries come in a queue. */
export function EntryDialog({ congress, onClose }: { congress: Congress; onClose: () => void }): ReactNode {
  const t = useText('congressDesk');
  const words = useText('congress');
  const nameOf = useNames();
  const members = useRoster().data?.members ?? [];
  const [typed, setTyped] = useState(BLANK);
  const change = (changed: Partial<Typed>): void => setTyped({ ...typed, ...changed });
  const add = useWrite(
    () => write('POST /congresses/{id}/entries', { path: { id: congress.id }, body: requestOf(typed) }),
    () => setTyped(BLANK),
  );
  const { name, member, born, details } = typed;
  const sections = congress.sections
    .map(({ tournament }) => tournament)
    .filter(({ status, boards, doubles }) => status !== 'finished' && !boards && !doubles);
  const sectionName = (id: string): string => sections.find((each) => each.id === id)?.name ?? '';
  const offered = member || name.trim().length < 2 ? [] : searchMembers(members, name).slice(0, MEMBERS_OFFERED);
  const outsider = !member && name.trim() !== '';

  return (
    <FormDialog
      title={t('add')}
      status={add}
      submitLabel={t('entry.submit')}
      incomplete={outsider && !born && typed.child === undefined}
      onSubmit={() => add.mutate()}
      onCancel={onClose}
    >
      {add.data && name === '' && (
        <Notice tone="success">
          {t('entry.done', { name: nameOf(add.data.player), section: sectionName(add.data.section) })}
        </Notice>
      )}
      <NameField
        label={words('name')}
        hint={t(member ? 'entry.isMember' : 'entry.nameHint')}
        value={name}
        onChange={({ target }) => change({ name: target.value, member: undefined })}
      />
      {offered.length > 0 && (
        <Row>
          {offered.map((each) => (
            <Button key={each.id} size="small" onClick={() => setTyped({ ...BLANK, name: each.name, member: each.id })}>
              {t('entry.member', { name: nameOf(each) })}
            </Button>
          ))}
        </Row>
      )}
      {outsider && (
        <>
          {!details.fideId && (
            <ListMatches
              text={name}
              onPick={(listed) =>
                change({
                  name: listed.name,
                  born: born || String(listed.born ?? ''),
                  details: { ...details, fideId: listed.id },
                })
              }
            />
          )}
          <Pair>
            <Field label={t('entry.fideId')}>
              <input
                inputMode="numeric"
                pattern="[1-9]\d{0,10}"
                value={details.fideId ?? ''}
                onChange={({ target }) => change({ details: { ...details, fideId: target.value.trim() || null } })}
              />
            </Field>
            <Field label={t('entry.born')}>
              <input
                pattern="(19|20)\d\d(-\d\d-\d\d)?"
                placeholder="2010-03-04"
                value={born}
                onChange={({ target }) => change({ born: target.value.trim() })}
              />
            </Field>
          </Pair>
          <Field label={t('entry.club')}>
            <input
              value={details.club ?? ''}
              onChange={({ target }) => change({ details: { ...details, club: target.value } })}
            />
          </Field>
          {!born && <ChildFields name={name} value={typed} onChange={change} />}
        </>
      )}
      <Pair>
        <NumberField
          label={words('rating')}
          min={1}
          max={4000}
          placeholder={t('entry.ratingHint')}
          value={typed.rating}
          onChange={({ target }) => change({ rating: target.value })}
        />
        <SelectField
          label={t('entry.section')}
          unset={t('entry.byLimits')}
          values={sections.map(({ id }) => id)}
          value={typed.section}
          nameOf={sectionName}
          onChange={(section) => change({ section })}
        />
      </Pair>
    </FormDialog>
  );
}
