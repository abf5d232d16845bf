import type { DateOrder, NameOrder, RosterField, RosterPreview } from '@scorebook/contracts';
import { Card, Field, Stack } from '@scorebook/ui-kit';
import { useMessages } from 'next-intl';
import type { ReactNode } from 'react';
import type { RosterOptions } from '../../api/members';
import { SelectField } from '../../parts/select-field';
import type { en } from '../../text/en';
import { useText } from '../../text/use-text';
import styles from './import.module.css';

type Placed = Exclude<RosterField, 'ignored'>;

const DATE_ORDERS: readonly DateOrder[] = ['day-first', 'month-first', 'year-first'];
const NAME_ORDERS: readonly NameOrder[] = ['given-first', 'family-first'];
const LAST_HEADING_ROW = 20;

interface MappingProps {
  preview: RosterPreview;
  options: RosterOptions;
  onChange: (options: RosterOptions) => void;
}

export function Mapping({ preview, options, onChange }: MappingProps): ReactNode {
  const t = useText('roster');
  const members = useText('members');
  // The catalogue names every field, and the contract's own list would bring its validator into the page.
  const offered = Object.keys((useMessages() as typeof en).members.fields) as Placed[];
  const fields = options.columns ?? preview.columns.map(({ field }) => field);
  const headingRows = Array.from({ length: Math.max(LAST_HEADING_ROW, preview.headingRow) + 1 }, (_, row) => row);

  function place(index: number, chosen: RosterField = 'ignored'): void {
    const displaced = (field: RosterField): boolean =>
      field === chosen && field !== 'categories' && field !== 'ageGroup';
    onChange({
      ...options,
      columns: fields.map((field, at) => (at === index ? chosen : displaced(field) ? 'ignored' : field)),
    });
  }

  return (
    <Card title={t('columns')}>
      <Stack gap="l">
        <div className={styles.fields}>
          {preview.columns.map(({ letter, heading, example }, index) => (
            <SelectField
              key={letter}
              label={heading ? t('headedColumn', { letter, heading }) : t('column', { letter })}
              hint={example}
              unset={t('ignored')}
              values={offered}
              value={offered.find((field) => field === fields[index])}
              nameOf={(field) => members(`fields.${field}`)}
              onChange={(field) => place(index, field)}
            />
          ))}
        </div>
        <div className={`${styles.fields} ${styles.options}`}>
          {preview.sheets.length > 1 && (
            <Field label={t('sheet')}>
              <select
                value={options.sheet ?? preview.sheet}
                onChange={({ target }) => onChange({ sheet: Number(target.value) })}
              >
                {preview.sheets.map((name, index) => (
                  <option key={index} value={index + 1}>
                    {name}
                  </option>
                ))}
              </select>
            </Field>
          )}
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
          <Field label={t('headings')}>
            <select
              value={options.headingRow ?? preview.headingRow}
              onChange={({ target }) => onChange({ ...options, headingRow: Number(target.value), columns: undefined })}
            >
              {headingRows.map((row) => (
                <option key={row} value={row}>
                  {row === 0 ? t('noHeadings') : t('row', { row })}
                </option>
              ))}
            </select>
          </Field>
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
