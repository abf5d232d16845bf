import type { AuditFilter, Person } from '@scorebook/contracts';
import { useRoster } from '@scorebook/ui-api';
import { SelectField } from '@scorebook/ui-kit';
import { useNameOrder, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

const NOT_PEOPLE = ['system', 'admin-token'] as const;

type Named = Pick<Person, 'id' | 'name'>;

export interface FilterProps {
  filter: AuditFilter;
  /** Gets the fields that change. */
  onChange: (changes: AuditFilter) => void;
}

/** `players` are those to choose from, if not the club's members. */
export function PeopleFilters({ filter, onChange, players }: FilterProps & { players?: readonly Named[] }): ReactNode {
  const t = useText('audit');
  const nameOf = useNames();
  const order = useNameOrder();
  const members = useRoster().data?.members ?? [];

  function choices(people: readonly Named[], chosen: string | undefined): Map<string, string> {
    const names = new Map(people.map((each) => [each.id, nameOf(each)] as const).sort((a, b) => order(a[1], b[1])));
    // An address can name someone who has left, and the field must not then look unset.
    return chosen && !names.has(chosen) ? names.set(chosen, nameOf({ id: chosen, name: null })) : names;
  }

  const options = {
    player: choices(players ?? members, filter.player),
    author: choices([...members, ...NOT_PEOPLE.map((id) => ({ id, name: t(`authors.${id}`) }))], filter.author),
  };
  return (['player', 'author'] as const).map((name) => (
    <SelectField
      key={name}
      label={t(`filters.${name}.label`)}
      unset={t(`filters.${name}.any`)}
      values={[...options[name].keys()]}
      value={filter[name]}
      nameOf={(id) => options[name].get(id) ?? ''}
      onChange={(id) => onChange({ [name]: id })}
    />
  ));
}
