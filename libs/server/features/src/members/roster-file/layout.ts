import type { RosterField, RosterPreview, RosterQuery } from '@scorebook/contracts';
import { ageGroupOf } from '@scorebook/domain';
import type { Refusal } from '@scorebook/games-core';
import { isValue } from '../../spreadsheets/headings';
import { placeColumns, sampleOf, tableLayout, type TableLayout } from '../../spreadsheets/layout';
import { filled, mostOf, type Row } from '../../spreadsheets/table';
import { fieldOf } from './headings';
import { problem } from './wording';

export type Column = RosterPreview['columns'][number];

export interface Layout extends TableLayout<RosterField> {
  readonly problems: readonly Refusal[];
}

const FULL_NAME = /^[^\d@]*\p{L}[.,]? \p{L}[^\d@]*$/u;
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
  if (columns.some(holdsNames))
    guess('ageGroup', (value) => value.length <= LONGEST_LABEL && !value.includes('@') && ageGroupOf(value) !== null);
  return { ...layout, problems: [...problems.values()] };
}
