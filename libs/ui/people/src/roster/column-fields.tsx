import { Field, FieldGrid, SelectField } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

const LAST_HEADING_ROW = 20;

interface ColumnFieldsProps<Placed extends string> {
  columns: readonly { letter: string; heading: string; example: string }[];
  fields: readonly (Placed | 'ignored')[];
  offered: readonly Placed[];
  /** Those that several columns may hold. */
  repeatable?: readonly Placed[];
  nameOf: (field: Placed) => string;
  onChange: (fields: (Placed | 'ignored')[]) => void;
}

/** What each column of a spreadsheet holds. */
export function ColumnFields<Placed extends string>(props: ColumnFieldsProps<Placed>): ReactNode {
  const { columns, fields, offered, repeatable = [], nameOf, onChange } = props;
  const t = useText('roster');

  function place(index: number, chosen: Placed | undefined): void {
    const displaced = chosen && !repeatable.includes(chosen) ? chosen : undefined;
    onChange(
      fields.map((field, at) => (at === index ? (chosen ?? 'ignored') : field === displaced ? 'ignored' : field)),
    );
  }

  return (
    <FieldGrid>
      {columns.map(({ letter, heading, example }, index) => (
        <SelectField
          key={letter}
          label={heading ? t('headedColumn', { letter, heading }) : t('column', { letter })}
          hint={example}
          unset={t('ignored')}
          values={offered}
          value={offered.find((field) => field === fields[index])}
          nameOf={nameOf}
          onChange={(field) => place(index, field)}
        />
      ))}
    </FieldGrid>
  );
}

interface NumberProps {
  value: number;
  onChange: (value: number) => void;
}

export function SheetField({ sheets, value, onChange }: NumberProps & { sheets: readonly string[] }): ReactNode {
  const t = useText('roster');
  return (
    sheets.length > 1 && (
      <Field label={t('sheet')}>
        <select value={value} onChange={({ target }) => onChange(Number(target.value))}>
          {sheets.map((name, index) => (
            <option key={index} value={index + 1}>
              {name}
            </option>
          ))}
        </select>
      </Field>
    )
  );
}

export function HeadingRowField({ value, onChange }: NumberProps): ReactNode {
  const t = useText('roster');
  return (
    <Field label={t('headings')}>
      <select value={value} onChange={({ target }) => onChange(Number(target.value))}>
        {Array.from({ length: Math.max(LAST_HEADING_ROW, value) + 1 }, (_, row) => (
          <option key={row} value={row}>
            {row === 0 ? t('noHeadings') : t('row', { row })}
          </option>
        ))}
      </select>
    </Field>
  );
}
