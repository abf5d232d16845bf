import { DateOrder, Day } from '@scorebook/contracts';
import { isMinor } from '@scorebook/domain';
import { DAY_MS } from '../../platform/calendar';
import { plain } from './table';

/** English, Hungarian and German by their first letters, and Roman numerals. */
const MONTHS = [
  /^(jan|i$)/,
  /^(feb|ii$)/,
  /^(mar|mrz|iii$)/,
  /^(apr|iv$)/,
  /^(ma[yji]|v$)/,
  /^(jun|vi$)/,
  /^(jul|vii$)/,
  /^(aug|viii$)/,
  /^(sz?ep|ix$)/,
  /^(o[ck]t|x$)/,
  /^(nov|xi$)/,
  /^(de[cz]|xii$)/,
];
/** Where the year, the month and the day stand. */
const PLACES: Readonly<Record<DateOrder, readonly number[]>> = {
  'day-first': [2, 1, 0],
  'month-first': [2, 0, 1],
  'year-first': [0, 1, 2],
};
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

type Readings = Map<DateOrder, string>;

export interface BirthDate {
  /** The year alone where no more is certain. That is enough to protect a junior. */
  readonly born: string | null;
  /** One for a sound date, none for an impossible one, and several for an ambiguous one. */
  readonly candidates: readonly string[];
}

function withoutTime(text: string): string {
  return plain(text)
    .replace(/[t, ]+\d{1,2}:\d\d.*$/, '')
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*/, '')
    .replace(/^(\d+)\.0$/, '$1');
}

function partsOf(text: string): string[] {
  if (/^\d{5}$/.test(text))
    return new Date(SPREADSHEET_EPOCH + Number(text) * DAY_MS).toISOString().slice(0, 10).split('-');
  return (
    /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ??
    text.replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/g, '').match(/\d+|[a-z]+/g) ??
    []
  );
}

function dateOf([year = '', month = '', day = '']: readonly (string | undefined)[], today: string): string | null {
  if (!/^(\d\d){1,2}$/.test(year) || !/^\d\d?$/.test(day)) return null;
  const number = /^\d\d?$/.test(month) ? month : String(MONTHS.findIndex((pattern) => pattern.test(month)) + 1);
  const rest = `-${number.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const dates = year.length === 4 ? [year + rest] : [`20${year}${rest}`, `19${year}${rest}`];
  return dates.find((date) => date >= '1900' && date <= today && Day.safeParse(date).success) ?? null;
}

function readingsOf(text: string, today: string): Readings {
  const parts = partsOf(text);
  const readings: Readings = new Map();
  for (const order of parts.length === 3 ? DateOrder.options : []) {
    const date = dateOf(
      PLACES[order].map((place) => parts[place]),
      today,
    );
    if (date) readings.set(order, date);
  }
  // Nobody writes 4-Mar-10 with the year first, and dots with the month first are rare.
  if (/^\d\d?[ -][a-z]+[ -]\d\d$/.test(text) && readings.has('day-first')) readings.delete('year-first');
  if (text.includes('.') && readings.has('day-first')) readings.delete('month-first');
  return readings;
}

/** A file spells its dates in one way, so a day over 12 on any row settles the order for all. */
export class BirthDates {
  readonly dependOnOrder: boolean;
  private readonly orders: readonly DateOrder[];

  constructor(
    column: readonly string[],
    private readonly today: string,
    chosen?: DateOrder,
  ) {
    const texts = column.map(withoutTime).filter((text) => /^\d\d?\W+\d\d?\W+\d/.test(text));
    const all = texts.map((text) => readingsOf(text, today)).filter(({ size }) => size > 0);
    const fitting = DateOrder.options.filter((order) => all.every((readings) => readings.has(order)));
    this.orders = chosen ? [chosen] : fitting;
    this.dependOnOrder = all.some((readings) => new Set(readings.values()).size > 1);
  }

  /** A date that cannot be read, or that can be read as a child's, counts. */
  mayBeChilds(value: string): boolean {
    if (/^[\s?./0-]*$/.test(value)) return false;
    const { born, candidates } = this.read(value);
    const readings = born === null ? candidates : [born];
    return readings.length === 0 || readings.some((each) => isMinor(each, this.today));
  }

  read(value: string): BirthDate {
    const text = withoutTime(value);
    const year = text.match(/\b(19|20)\d\d\b/g)?.find((each) => each <= this.today) ?? null;
    // Rating lists write a year alone as 1985/00/00.
    if (year && /^\d{4}(\W+00){0,2}\W*$/.test(text)) return { born: year, candidates: [year] };

    const readings = readingsOf(text, this.today);
    const inOrder = this.orders.flatMap((order) => readings.get(order) ?? []);
    const candidates = [...new Set(inOrder.length > 0 ? inOrder : readings.values())];
    const [first, ...others] = candidates;
    if (first === undefined) return { born: year, candidates };
    if (others.length === 0) return { born: first, candidates };
    return {
      born: others.every((other) => other.startsWith(first.slice(0, 4))) ? first.slice(0, 4) : null,
      candidates,
    };
  }
}
