import type { DateOrder, NameOrder, RosterField, RosterPreview } from '@scorebook/contracts';
import { Card, Field, SelectField, Stack } from '@scorebook/ui-kit';
import { useMessages } from 'next-intl';
import type { ReactNode } from 'react';
import { useText, type PeopleMessages } from '../messages';
import type { RosterOptions } from './api';
import { ColumnFields, HeadingRowField, SheetField } from './column-fields';
import styles from './import.module.css';

type Placed = Exclude<RosterField, 'ignored'>;

const DATE_ORDERS: readonly DateOrder[] = ['day-first', 'month-first', 'year-first'];
const NAME_ORDERS: readonly NameOrder[] = ['given-first', 'family-first'];

interface MappingProps {
  preview: Pick<
    RosterPreview,
    'columns' | 'sheets' | 'sheet' | 'encoding' | 'headingRow' | 'datesDependOnOrder' | 'names'
  >;
  options: RosterOptions;
  onChange: (options: RosterOptions) => void;
}

export function Mapping({ preview, options, onChange }: MappingProps): ReactNode {
  const t = useText('roster');
  const members = useText('members');
  // The catalogue names every field, and the contract's own list would bring its validator into the page.
  const offered = Object.keys((useMessages() as PeopleMessages).members.fields) as Placed[];
  const fields = options.columns ?? preview.columns.map(({ field }) => field);

  return (
    <Card title={t('columns')}>
      <Stack gap="l">
        <ColumnFields
          columns={preview.columns}
          fields={fields}
          offered={offered}
          repeatable={['categories', 'ageGroup']}
          nameOf={(field) => members(`fields.${field}`)}
          onChange={(columns) => onChange({ ...options, columns })}
        />
        <div className={`${styles.fields} ${styles.options}`}>
          <SheetField
            sheets={preview.sheets}
            value={options.sheet ?? preview.sheet}
            onChange={(sheet) => onChange({ sheet })}
          />
          {preview.encoding && (preview.encoding.affected.length > 0 || options.encoding) && (
            <Field
              label={t('encoding.label')}
              hint={t('encoding.hint', { names: preview.encoding.affected.slice(0, 3).join(' · ') })}
            >
              <select
                value={options.encoding ?? preview.encoding.name}
                onChange={({ target }) => onChange({ ...options, encoding: target.value })}
              >
                {[preview.encoding.name, ...preview.encoding.others].sort().map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </Field>
          )}
          <HeadingRowField
            value={options.headingRow ?? preview.headingRow}
            onChange={(headingRow) => onChange({ ...options, headingRow, columns: undefined })}
          />
          {preview.datesDependOnOrder && (
            <SelectField
              label={t('dates.label')}
              unset={t('fromFile')}
              values={DATE_ORDERS}
              value={options.dates}
              nameOf={(order) => t(`dates.${order}`)}
              onChange={(dates) => onChange({ ...options, dates })}
            />
          )}
          {(fields.includes('name') || fields.includes('familyName') || fields.includes('givenName')) && (
            <SelectField
              label={t('names.label')}
              hint={t('names.hint')}
              unset={options.names ? t('fromFile') : t('names.suggested', { order: t(`names.${preview.names}`) })}
              values={NAME_ORDERS}
              value={options.names}
              nameOf={(order) => t(`names.${order}`)}
              onChange={(names) => onChange({ ...options, names })}
            />
          )}
        </div>
      </Stack>
    </Card>
  );
}
