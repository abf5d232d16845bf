import type { DateOrder, ImportReading, ImportReport, ResultField } from '@scorebook/contracts';
import { findGameUi, GAME_UIS } from '@scorebook/ui-boards';
import { Button, Choice, Field, FieldGrid, Row, SelectField } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { ColumnFields, HeadingRowField, SheetField } from '@scorebook/ui-people';
import { useGameText } from '@scorebook/ui-text';
import { useMessages, useTranslations } from 'next-intl';
import { useId, type ReactNode } from 'react';
import { useText, type RecordsMessages } from '../messages';
import type { ReadingOptions } from './api';
import { Ask, Fold } from './lists';
import styles from './imports.module.css';

const DATE_ORDERS: readonly DateOrder[] = ['day-first', 'month-first', 'year-first'];
/** The game whose files may omit the variant. */
const DRAUGHTS = 'draughts';

interface ReadingProps {
  reading: ImportReading;
  options: ReadingOptions;
  onChange: (options: ReadingOptions) => void;
}

type Table = NonNullable<ImportReading['table']>;

/** What the file does not say about itself. A question stays once it is answered, so that the answer can be changed. */
export function ReadingQuestions({ reading: { table, dates }, options, onChange }: ReadingProps): ReactNode {
  const t = useText('imports');
  const roster = useText('roster');
  const game = useGameText();
  const name = useId();
  const kind = options.kind ?? table?.kind;
  return (
    <>
      {table && (
        <Ask title={t('reading.game')}>
          <div className={styles.options} role="radiogroup" aria-label={t('reading.game')}>
            {GAME_UIS.map((each) => (
              <Choice
                key={each.kind}
                type="radio"
                name={`${name}game`}
                label={game.name(each.kind)}
                checked={kind === each.kind}
                onChange={() => onChange({ ...options, kind: each.kind, variant: undefined })}
              />
            ))}
          </div>
          {kind && <VariantField kind={kind} unset={t('questions.choose')} options={options} onChange={onChange} />}
        </Ask>
      )}
      {dates && (dates.order === null || options.dates) && (
        <Ask title={t('reading.dates', { example: dates.example })} hint={t('reading.datesHint')}>
          <div className={styles.options} role="radiogroup" aria-label={roster('dates.label')}>
            {DATE_ORDERS.map((order) => (
              <Choice
                key={order}
                type="radio"
                name={`${name}dates`}
                label={roster(`dates.${order}`)}
                checked={options.dates === order}
                onChange={() => onChange({ ...options, dates: order })}
              />
            ))}
          </div>
        </Ask>
      )}
    </>
  );
}

interface ReadingFoldProps extends Omit<ReadingProps, 'reading'> {
  report: ImportReport;
  /** Given where other files wait. */
  onShareVariant?: () => void;
}

export function ReadingFold({ report, options, onChange, onShareVariant }: ReadingFoldProps): ReactNode {
  const t = useText('imports');
  const roster = useText('roster');
  const { format, encoding, dates, table } = report.reading;
  const draughts = format === 'pdn' || (!table && report.matches.some(({ kind }) => kind === DRAUGHTS));
  if (!encoding && !dates && !table && !draughts) return null;
  // Any encoding but Unicode is a guess, which only someone who knows the names can confirm.
  const guessed = encoding !== undefined && encoding.affected.length > 0 && !/^utf/i.test(encoding.name);
  return (
    <Fold
      title={t('reading.title')}
      note={<Details items={[table ? t('reading.table') : format.toUpperCase(), encoding?.name]} />}
      startsOpen={guessed || table !== undefined}
    >
      {encoding && <EncodingField encoding={encoding} options={options} onChange={onChange} />}
      {dates?.order && !options.dates && (
        <Field label={roster('dates.label')} hint={t('reading.datesExample', { example: dates.example })}>
          <select
            value={dates.order}
            onChange={({ target }) => onChange({ ...options, dates: DATE_ORDERS[target.selectedIndex] })}
          >
            {DATE_ORDERS.map((order) => (
              <option key={order} value={order}>
                {roster(`dates.${order}`)}
              </option>
            ))}
          </select>
        </Field>
      )}
      {draughts && (
        <VariantField
          kind={DRAUGHTS}
          unset={t('reading.fromFile')}
          hint={t('reading.variantHint')}
          options={options}
          onChange={onChange}
        />
      )}
      {draughts && options.variant && onShareVariant && (
        <Row>
          <Button size="small" onClick={onShareVariant}>
            {t('reading.shareVariant')}
          </Button>
        </Row>
      )}
      {table && <TableFields table={table} options={options} onChange={onChange} />}
    </Fold>
  );
}

function VariantField(
  props: Omit<ReadingProps, 'reading'> & { kind: string; unset: string; hint?: string },
): ReactNode {
  const { kind, unset, hint, options, onChange } = props;
  const t = useText('imports');
  const game = useGameText();
  const variants = findGameUi(kind)?.variants ?? [];
  // The variant of draughts is never assumed, so the default is offered for confirmation too.
  const offered = kind === DRAUGHTS ? variants : variants.slice(1);
  return (
    variants.length > 1 && (
      <SelectField
        label={t('reading.variant')}
        hint={hint}
        unset={kind === DRAUGHTS ? unset : game.variant(kind, variants[0] ?? '')}
        values={offered}
        value={offered.find((variant) => variant === options.variant)}
        nameOf={(variant) => game.variant(kind, variant)}
        onChange={(variant) => onChange({ ...options, variant })}
      />
    )
  );
}

function EncodingField(
  props: Omit<ReadingProps, 'reading'> & { encoding: NonNullable<ImportReading['encoding']> },
): ReactNode {
  const { encoding, options, onChange } = props;
  const t = useText('imports');
  const regions = useTranslations('imports.encodings');
  const value = options.encoding ?? encoding.name;
  const names = encoding.affected.join('; ');
  return (
    <Field label={t('reading.encoding')} hint={names && t('reading.affected', { names })}>
      <select value={value} onChange={({ target }) => onChange({ ...options, encoding: target.value })}>
        {[...new Set([value, encoding.name, ...encoding.others])].sort().map((name) => (
          <option key={name} value={name}>
            {regions.has(name.toLowerCase()) ? `${regions(name.toLowerCase())} (${name})` : name}
          </option>
        ))}
      </select>
    </Field>
  );
}

function TableFields({ table, options, onChange }: Omit<ReadingProps, 'reading'> & { table: Table }): ReactNode {
  const t = useText('imports');
  // The catalogue names every field, and the contract's own list would bring its validator into the page.
  const offered = Object.keys((useMessages() as RecordsMessages).imports.fields) as Exclude<ResultField, 'ignored'>[];
  return (
    <>
      <ColumnFields
        columns={table.columns}
        fields={options.columns ?? table.columns.map(({ field }) => field)}
        offered={offered}
        repeatable={['event']}
        nameOf={(field) => t(`fields.${field}`)}
        onChange={(columns) => onChange({ ...options, columns })}
      />
      <FieldGrid>
        <SheetField
          sheets={table.sheets}
          value={options.sheet ?? table.sheet}
          onChange={(sheet) => onChange({ ...options, sheet, headingRow: undefined, columns: undefined })}
        />
        <HeadingRowField
          value={options.headingRow ?? table.headingRow}
          onChange={(headingRow) => onChange({ ...options, headingRow, columns: undefined })}
        />
      </FieldGrid>
    </>
  );
}
