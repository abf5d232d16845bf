import { commonDate, dateFrom, dayNumber, dayOfNumber } from './dates';
import { monthOf } from './months';

export const DATE_ORDERS = ['day-first', 'month-first', 'year-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What one text can mean, before the file's other dates are heard. */
export type Spelling =
  | { readonly type: 'fixed'; readonly date: string | null; readonly problem?: 'unreadable' | 'no-year' }
  | { readonly type: 'ordered'; readonly dotted: boolean; readonly readings: ReadonlyMap<DateOrder, string> }
  | { readonly type: 'range'; readonly ends: readonly Spelling[] };

const LONGEST = 80;
/** Day 0 of spreadsheets, which some programs also write for no date. */
const SERIAL_EPOCH = '1899-12-30';
const NOTHING = /^(?:[\s?*./0_-]*|n\/?a|none|null|unknown|nincs|ismeretlen|(?:[xy]{4}|[xmd]{2}|\W)+)$/;
const TIME = /(?:t|[, ]+(?:at |um )?)\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:z|utc|gmt)?(?: ?[+-]\d\d:?\d\d)?/g;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|^mar\.? (?=\d+ \p{L})/u;
/** With one of these not even the year is certain. */
const DOUBT = /[<>~]|\b(?:before|after|about|around|c|ca|circa|or|vor|nach|um|voor|na|vers|kb|korul|elott|utan)\b/;
/** Where the year, the month and the day stand. */
const PLACES: Readonly<Record<DateOrder, readonly number[]>> = {
  'day-first': [2, 1, 0],
  'month-first': [2, 0, 1],
  'year-first': [0, 1, 2],
};

function fixed(date: string | null): Spelling | null {
  return date === null ? null : { type: 'fixed', date: date === SERIAL_EPOCH ? null : date };
}

function tidy(written: string): string {
  return written
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(TIME, '')
    .trim()
    .replace(WEEKDAY, '')
    .trim();
}

function isGap(part: string): boolean {
  return /^(?:\?+|00?)$/.test(part);
}

function monthIn(part: string): number {
  return /^\d\d?$/.test(part) ? Number(part) : monthOf(part);
}

function wholeDate(parts: readonly string[], order: DateOrder, lastYear: number): string | null {
  const [year = '', month = '', day = ''] = PLACES[order].map((place) => parts[place]);
  if (!/^(?:\d\d){1,2}$/.test(year) || !/^\d\d?$/.test(day)) return null;
  const full = year.length === 4 ? Number(year) : lastYear - ((lastYear - Number(year)) % 100);
  return dateFrom(full, monthIn(month), Number(day));
}

/** A year, alone or with a month, and perhaps with marks for what is not known. */
function partialDate(parts: readonly string[]): string | null {
  const fromYear = /^\d{4}$/.test(parts[0] ?? '');
  const [year = '', month = '?', day = '?'] = fromYear ? parts : parts.toReversed();
  if (parts.length > 3 || !/^\d{4}$/.test(year)) return null;
  if (isGap(month)) return dateFrom(Number(year));
  return isGap(day) ? dateFrom(Number(year), monthIn(month)) : null;
}

function oneDate(text: string, lastYear: number): Spelling | null {
  if (/^\d{5}(?:[.,]\d+)?$/.test(text)) return fixed(dayOfNumber(dayNumber(SERIAL_EPOCH) + parseInt(text, 10)));
  const all = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+|\?+|\p{L}+/gu) ?? [];
  const parts = all.filter((part) => /^[\d?]/.test(part) || monthOf(part) > 0);
  // A weekday, or an ending such as "th", does no harm beside a whole date.
  if (parts.length === 3 || all.every((part) => parts.includes(part) || /^(?:de|of|г)$/.test(part))) {
    const partial = partialDate(parts);
    if (partial) return fixed(partial);
  }
  if (parts.length !== 3) return null;

  const readings = new Map<DateOrder, string>();
  for (const order of DATE_ORDERS) {
    const date = wholeDate(parts, order, lastYear);
    if (date) readings.set(order, date);
  }
  // Nobody writes 4-Mar-10 with the year first. Hungarians, who may, put dots in.
  const named = parts.some((part) => /\D/.test(part));
  if (named && !/^\d\d\. ?\p{L}+\.? ?\d\d?\.$/u.test(text) && readings.has('day-first')) readings.delete('year-first');
  const dates = [...readings.values()];
  if (dates.length === 0) return null;
  if ((dates.length === 1 && named) || parts[0]?.length === 4 || dates[0] === SERIAL_EPOCH)
    return fixed(dates[0] ?? null);
  return { type: 'ordered', dotted: /\d\. ?\d/.test(text), readings };
}

/** The first and the last day of `2004.10.27 - 2004.11.01`, `24-26 March 2003`, `2003-03-24,25` and the like. */
function endsOf(text: string): string[] {
  const [, first, last, rest] = /^(\d\d?)\.? ?[-/] ?(\d\d?)((?:\. ?\d\d?\.|\.? \p{L}+\.?) ?\d{4})$/u.exec(text) ?? [];
  if (rest) return [first + rest, last + rest];
  const [, month, from, to] = /^(\d{4}[./-] ?\d\d?[./-] ?)(\d\d?)(?:\.? ?[-/,] ?(\d\d?))+\.?$/.exec(text) ?? [];
  if (month) return [month + from, month + to];
  const between = / (?:-|to|bis|t\/m) |(\d{4})[-/](?=\d{4}$)|(\.\d+\.?)-(?=\d+\.)|,(?=\d{4}-)/g;
  const ends = text.replace(between, '$1$2\n').split('\n');
  return ends.length > 1 ? ends : [];
}

/** A whole day as programs write it, such as `2003.03.24`, which nothing else in a file can put in doubt. */
export function plainDay(written: string): string | null {
  if (!/^\d{4}([.-])\d\d\1\d\d$/.test(written)) return null;
  const day = dateFrom(Number(written.slice(0, 4)), Number(written.slice(5, 7)), Number(written.slice(8)));
  return day === SERIAL_EPOCH ? null : day;
}

/** A year of two digits is the latest that is not after `lastYear`. */
export function spellingOf(written: string, lastYear: number): Spelling {
  if (written.length > LONGEST) return { type: 'fixed', date: null, problem: 'unreadable' };
  const text = tidy(written);
  if (text.length < 20 && NOTHING.test(text)) return { type: 'fixed', date: null };
  if (DOUBT.test(text)) return { type: 'fixed', date: null, problem: 'unreadable' };
  const [, year, next] = /^(\d{4}) ?[/-] ?(\d\d)$/.exec(text) ?? [];
  const isSeason = (Number(year) + 1) % 100 === Number(next) && (text.includes('/') || Number(next) > 12);
  if (isSeason || /^\d{0,3}\?/.test(text.replace(/^(?:[\d?]{1,2}\W)+(?=\d{4}$)/, '')))
    return { type: 'fixed', date: null, problem: 'no-year' };

  const ends = endsOf(text).map((end) => oneDate(end.trim(), lastYear));
  if (ends.length > 0 && ends.every((end) => end !== null)) return { type: 'range', ends };
  const years = text.split(/\D+/).filter((digits) => /^[12]\d{3}$/.test(digits));
  return oneDate(text, lastYear) ?? { type: 'fixed', date: commonDate(years), problem: 'unreadable' };
}
