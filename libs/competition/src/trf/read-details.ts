import { parseTiebreak } from '../standings/codes';
import { parseDate, parseRoundDates } from './dates';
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
} as const;
export const DATE_RECORDS = { startDate: '042', endDate: '052' } as const;
/** Marks a tie-break that is not one of FIDE's. */
export const OWN_TIEBREAK = 'OTHER_';

const FIRST_ROUND_DATE = 91;
/** Two-digit years are read as 1970 to 2069 when no other date settles the century. */
const USUAL_YEAR = 2019;
const RULER = /\b(SSSS|RRR)/;

function readRoundDates(record: TrfRecord, nearYear: number, findings: Findings): (string | null)[] {
  const words = [...record.text.matchAll(/\S+/g)].slice(1, MOST_ROUNDS['round-robin'] + 1);
  const inColumns = words.every(({ index }) => index > FIRST_ROUND_DATE - 5);
  const read = parseRoundDates(
    words.map(([text]) => text),
    nearYear,
  );
  const dates: (string | undefined)[] = [];
  words.forEach(({ 0: text, index }, at) => {
    const round = inColumns ? Math.round((index - FIRST_ROUND_DATE) / 10) : at;
    if (read[at] && round < MOST_ROUNDS['round-robin']) dates[round] = read[at];
    else findings.omit('unclear-dates', record.line, text);
  });
  return Array.from(dates, (date) => date ?? null);
}

export function readDetails(records: Records, findings: Findings): TrfDetails {
  const details: Record<string, string> = {};
  for (const [name, code] of Object.entries(TEXT_RECORDS)) {
    const text = valueOf(records(code)[0]);
    if (text) details[name] = text.normalize('NFC');
  }
  for (const [name, code] of Object.entries(DATE_RECORDS)) {
    const [record] = records(code);
    const date = parseDate(valueOf(record));
    if (date) details[name] = date;
    else if (record && valueOf(record)) findings.omit('unclear-dates', record.line, valueOf(record));
  }
  const [record] = records('132');
  const year = Number((details['startDate'] ?? details['endDate'])?.slice(0, 4) ?? USUAL_YEAR);
  const roundDates = record ? readRoundDates(record, year, findings) : [];
  return { ...details, ...(roundDates.length > 0 && { roundDates }) };
}

export function readRemarks(records: Records): string[] {
  return records('###')
    .map(valueOf)
    .filter((text) => text !== '' && !RULER.test(text) && !NOTE.test(text));
}

/** 212 is the same list as 202, with the points before it. */
export function readTiebreaks(records: Records, findings: Findings): string[] {
  const record = records('202', '212').findLast((each) => valueOf(each) !== '');
  if (!record) return [];
  return wordsOf(record).flatMap((word, index) => {
    const code = word.toUpperCase();
    const tiebreak = parseTiebreak(code.replace(OWN_TIEBREAK, ''));
    if (!tiebreak && !(code === 'PTS' && index === 0)) findings.omit('unsupported-tiebreaks', record.line, word);
    return tiebreak ? [tiebreak] : [];
  });
}
