import type { AuditFilter, Person } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import { useRoster } from '../api/members';
import { SelectField } from '../parts/select-field';
import { useNameOrder } from '../text/use-name-order';
import { useNames } from '../text/use-names';
import { useText } from '../text/use-text';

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
    // An address can name someone who has left, and the field must not then claim to be open.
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
