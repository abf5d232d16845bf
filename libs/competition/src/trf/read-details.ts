import type { DateOrder, DateReading } from '@scorebook/calendar';
import { parseTiebreak, tiebreaksFor } from '../standings/codes';
import { readTrfDates, type TrfDates } from './dates';
import type { Findings } from './findings';
import { MOST_ROUNDS } from './limits';
import type { TrfDetails } from './model';
import { NOTE } from './notes';
import { valueOf, wordsOf, type Records, type TrfRecord } from './records';

export const TEXT_RECORDS = {
  name: '012',
  city: '022',
  federation: '032',
  arbiter: '102',
  timeControl: '122',
  timeCode: '222',
} as const;
export const DATE_RECORDS = { startDate: '042', endDate: '052' } as const;
/** Marks a tie-break that is not one of FIDE's. */
export const OWN_TIEBREAK = 'OTHER_';

const FIRST_ROUND_DATE = 91;
const RULER = /\b(SSSS|RRR)/;

function roundWords(record: TrfRecord | undefined): RegExpExecArray[] {
  return [...(record?.text ?? '').matchAll(/\S+/g)].slice(1, MOST_ROUNDS['round-robin'] + 1);
}

export function readDates(records: Records, order?: DateOrder): TrfDates {
  const [start = '', end = ''] = Object.values(DATE_RECORDS).map((code) => valueOf(records(code)[0]));
  return readTrfDates({ start, end, rounds: roundWords(records('132')[0]).map(([text]) => text) }, order);
}

function placeRoundDates(record: TrfRecord, read: readonly DateReading[], findings: Findings): (string | null)[] {
  const words = roundWords(record);
  const inColumns = words.every(({ index }) => index > FIRST_ROUND_DATE - 5);
  const dates: (string | undefined)[] = [];
  words.forEach(({ 0: text, index }, at) => {
    const round = inColumns ? Math.round((index - FIRST_ROUND_DATE) / 10) : at;
    const date = read[at]?.date;
    if (date?.length === 10 && round < MOST_ROUNDS['round-robin']) dates[round] = date;
    else findings.omit('unclear-dates', record.line, text);
  });
  return Array.from(dates, (date) => date ?? null);
}

export function readDetails(records: Records, findings: Findings, dates = readDates(records)): TrfDetails {
  const details: Record<string, string> = {};
  for (const [name, code] of Object.entries(TEXT_RECORDS)) {
    const text = valueOf(records(code)[0]);
    if (text) details[name] = text.normalize('NFC');
  }
  for (const [name, code] of Object.entries(DATE_RECORDS)) {
    const [record] = records(code);
    const { date, problem } = name === 'startDate' ? dates.start : dates.end;
    if (date) details[name] = date;
    if (record && problem) findings.omit('unclear-dates', record.line, valueOf(record));
  }
  const [record] = records('132');
  const roundDates = record ? placeRoundDates(record, dates.rounds, findings) : [];
  return { ...details, ...(roundDates.length > 0 && { roundDates }) };
}

export function readRemarks(records: Records): string[] {
  return records('###')
    .map(valueOf)
    .filter((text) => text !== '' && !RULER.test(text) && !NOTE.test(text));
}

/** 212 is the same list as 202, with the points before it. */
export function readTiebreaks(records: Records, findings: Findings, teams = false): string[] {
  const record = records('202', '212').findLast((each) => valueOf(each) !== '');
  if (!record) return [];
  return wordsOf(record).flatMap((word, index) => {
    const code = word.toUpperCase();
    const tiebreak = parseTiebreak(code.replace(OWN_TIEBREAK, ''), tiebreaksFor(teams));
    if (!tiebreak && !(code === 'PTS' && index === 0)) findings.omit('unsupported-tiebreaks', record.line, word);
    return tiebreak ? [tiebreak] : [];
  });
}
