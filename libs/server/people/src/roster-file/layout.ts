import type { RosterField, RosterPreview, RosterQuery } from '@scorebook/contracts';
import { ageGroupOf } from '@scorebook/domain';
import {
  filled,
  isValue,
  mostOf,
  placeColumns,
  sampleOf,
  tableLayout,
  type Row,
  type TableLayout,
} from '@scorebook/files';
import type { Refusal } from '@scorebook/games-core';
import { fieldOf } from './headings';
import { problem } from './wording';

export type Column = RosterPreview['columns'][number];

export interface Layout extends TableLayout<RosterField> {
  readonly problems: readonly Refusal[];
}

const FULL_NAME = /^[^\d@]*\p{L}[.,]? \p{L}[^\d@]*$/u;
const PARTICLE =
  /^((van|von|vom|v\.?d?\.?|zu[mr]?|de[nrl]?|het|['’]t|te[nr]?|op|in|aan|d[aiou]s?|l[ae]|d['’]|und) ?){1,3}$/i;
const INITIALS = /^(voorletters?|initials?|initialen)$/i;
const LONGEST_LABEL = 20;

export function holdsNames({ field }: Column): boolean {
  return field === 'name' || field === 'familyName' || field === 'givenName';
}

export function layoutOf(rows: readonly Row[], options: RosterQuery): Layout {
  const layout = tableLayout<RosterField>(rows, fieldOf, options);
  const { heading, body, columns } = layout;
  if (options.columns) return { ...layout, problems: [] };

  const fields = columns.map((column) => fieldOf(column.heading));
  const problems = placeColumns<RosterField>(columns, fields, ['categories', 'ageGroup']);
  const guess = (field: RosterField, test: (value: string) => boolean): Column | undefined => {
    const found = columns.find((column, index) => column.field === 'ignored' && mostOf(sampleOf(layout, index), test));
    if (found) found.field = field;
    if (found) problems.delete(found);
    return found;
  };
  if (!heading) guess('email', (value) => /\S@\S/.test(value));
  if (!columns.some(holdsNames)) {
    const alone = body.every((row) => filled(row).length === 1);
    const names = guess('name', (value) => (alone ? !isValue(value) : FULL_NAME.test(value)));
    if (names) problems.set(names, problem('names-guessed', { column: names.letter }));
  }
  const has = (field: RosterField): boolean => columns.some((column) => column.field === field);
  if (has('familyName') && !has('givenName') && !has('name')) {
    const initials = columns.find((column) => INITIALS.test(column.heading));
    if (initials) Object.assign(initials, { field: 'givenName' });
    if (initials) problems.delete(initials);
  }
  // Under a heading such as "Prefix", which may as well hold titles. "DE" in capitals is a country.
  if (has('givenName') && !has('particle'))
    guess('particle', (value) => PARTICLE.test(value) && value !== value.toUpperCase() && value.length < LONGEST_LABEL);
  // Swiss-Manager's age group, and in other rosters the kind of membership.
  for (const [index, column] of columns.entries())
    if (/^typ$/i.test(column.heading) && !sampleOf(layout, index).some(ageGroupOf)) column.field = 'ignored';
  return { ...layout, problems: [...problems.values()] };
}
