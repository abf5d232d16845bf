import { ListFault } from './list-fault';

/** By the names of the XML's elements. In a list of one speed, `rating` and `k` are of that speed. */
export type Field =
  | 'fideid'
  | 'name'
  | 'country'
  | 'sex'
  | 'title'
  | 'w_title'
  | 'o_title'
  | 'birthday'
  | 'flag'
  | `${'' | 'rapid_' | 'blitz_'}${'rating' | 'k'}`;

export type Written = Partial<Record<Field, string>>;

export interface ListParser {
  /** Known once it has given a player. */
  readonly combined: boolean;
  readonly month: string | null;
  take(text: string): void;
  finish(): void;
}

export type OnPlayer = (written: Written, line: number) => void;

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = new RegExp(`(?<![a-z])(${MONTHS.join('|')})(\\d\\d)(?!\\d)`, 'i');

/** From a heading such as OCT26, or a name such as standard_sep26frl.zip. */
export function monthIn(text: string): string | null {
  const [, name, year] = MONTH.exec(text) ?? [];
  return name ? `20${year}-${String(MONTHS.indexOf(name.toLowerCase()) + 1).padStart(2, '0')}` : null;
}

/** The value, which must be empty or fit the pattern. A column that has slipped shows here. */
export function checked(written: Written, field: Field, pattern: RegExp, line: number): string {
  const value = written[field] ?? '';
  if ((value === '' && field !== 'fideid') || pattern.test(value)) return value;
  throw new ListFault('list-bad-value', { line, field: field.replace(/^(rapid|blitz)_/, ''), value: printable(value) });
}

export function printable(text: string): string {
  return text
    .slice(0, 60)
    .replace(/[\p{C}\s]+/gu, ' ')
    .trim();
}
