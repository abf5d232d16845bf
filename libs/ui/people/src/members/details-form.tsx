import type { Member, MemberChange } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { useWrite, write } from '@scorebook/ui-api';
import { Field, Muted, NameField, Pair } from '@scorebook/ui-kit';
import { Form, routes, withQuery } from '@scorebook/ui-page';
import Link from 'next/link';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useText } from '../messages';
import { RoleField } from './role-field';

const NAMINGS = ['byAge', 'short', 'full', 'chosen'] as const;
type Naming = (typeof NAMINGS)[number];

/** Year first, with any separators: 2010, 2010-03-24 or 2010. 3. 24. */
const BORN = String.raw`\s*(19|20)\d\d(\D+\d\d?\D+\d\d?)?\D*`;

function changeFrom(field: (name: string) => string, naming: Naming, child?: boolean | null): MemberChange {
  const text = (name: string): string | null => field(name).trim() || null;
  return {
    name: field('name'),
    categories: field('categories')
      .split(',')
      .filter((label) => label.trim()),
    details: {
      born:
        field('born')
          .match(/\d+/g)
          ?.map((part) => part.padStart(2, '0'))
          .join('-') ?? null,
      email: text('email'),
      phone: text('phone'),
      outsideId: text('outsideId'),
      outsideRating: Number(field('outsideRating')) || null,
      child: naming === 'short' ? true : child === false ? false : null,
      shortName: { byAge: null, short: null, full: false as const, chosen: text('shortName') }[naming],
    },
  };
}

export function DetailsForm({ member }: { member: Member }): ReactNode {
  const t = useText('members');
  const common = useText('common');
  const { federationDetails: own, details: shown } = member;
  // Where there is no other id or rating, FIDE's are given in their place.
  const borrowed = shown?.outsideId === (own?.fideId ?? own?.nationalId);
  const details = shown && {
    ...shown,
    outsideId: borrowed ? null : shown.outsideId,
    outsideRating: own?.outsideRating ?? null,
  };
  const [role, setRole] = useState(member.role);
  const [naming, setNaming] = useState<Naming>(
    details?.shortName
      ? 'chosen'
      : details?.shortName === false
        ? 'full'
        : details?.child && !details.born
          ? 'short'
          : 'byAge',
  );
  const save = useWrite((change: MemberChange) =>
    write('PATCH /members/{id}', { path: { id: member.id }, body: change }),
  );
  const input = (name: 'born' | 'email' | 'phone' | 'outsideId' | 'outsideRating'): ComponentProps<'input'> => ({
    name,
    defaultValue: details?.[name] ?? '',
    maxLength: LIMITS.nameLength,
    autoComplete: 'off',
  });

  return (
    <Form
      status={save}
      submitLabel={common('save')}
      doneText={common('saved')}
      onSubmit={(field) => save.mutate({ ...changeFrom(field, naming, details?.child), role })}
    >
      <NameField label={t('name')} name="name" defaultValue={member.name} />
      <RoleField value={role} onChange={setRole} />
      <Field label={t('naming.label')} hint={t('naming.now', { name: member.publicName ?? member.name })}>
        <select value={naming} onChange={({ target }) => setNaming(target.value as Naming)}>
          {NAMINGS.map((value) => (
            <option key={value} value={value}>
              {t(`naming.${value}`)}
            </option>
          ))}
        </select>
      </Field>
      {naming === 'chosen' && <NameField label={t('naming.name')} name="shortName" defaultValue={member.publicName} />}
      <Field label={t('fields.categories')} hint={t('categoriesHint')}>
        <input name="categories" defaultValue={member.categories.join(', ')} autoComplete="off" />
      </Field>
      <Muted>{t('privateHint')}</Muted>
      <Field label={t('fields.born')} hint={t('bornHint')}>
        <input {...input('born')} pattern={BORN} title={t('bornHint')} />
      </Field>
      <Field label={t('fields.email')}>
        <input {...input('email')} inputMode="email" />
      </Field>
      <Field label={t('fields.phone')}>
        <input {...input('phone')} inputMode="tel" />
      </Field>
      <Pair>
        <Field label={t('fields.outsideId')}>
          <input {...input('outsideId')} />
        </Field>
        <Field label={t('fields.outsideRating')}>
          <input {...input('outsideRating')} type="number" min={1} max={4000} />
        </Field>
      </Pair>
      <Link href={withQuery(routes.federation, { person: member.id })}>{t('federationLink')}</Link>
    </Form>
  );
}
