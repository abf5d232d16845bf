import type { Findings, Omission } from './findings';
import { LONGEST_LINE, MOST_LINES } from './limits';

export interface TrfRecord {
  readonly code: string;
  readonly line: number;
  /** The whole line, without trailing blanks. */
  readonly text: string;
  /** The file stops here with no line end. */
  readonly endsFile: boolean;
}

/** Gives the records with any of these codes: those of the first code first, and each code's in file order. */
export type Records = (...codes: string[]) => readonly TrfRecord[];

const UNDERSTOOD = /^(0[0-9]2|001|1[0-9]2|2[012]2|2[456]0|013|3[0-3]0|3[56]2|80[12]|XX[ACPRSZ]|BB[WDLZFU]|CLB|###)$/;
/** How lines of PGN, PDN, SGF and MAT start. */
const GAME_NOTATION = /^(\[\w+\s*"|\(\s*;|[;{]|\d+(\.|\) )|\d+ point match$|Game \d)/;
/** Left in text that was captured from a terminal, where it would hide a record's code. */
const TERMINAL_COLOUR = /[^\P{Cc}\s]\[[\d;]*m/gu;

/** Stops one record past the limit of lines. An overlong line is cut one character past its limit. */
function splitRecords(text: string): TrfRecord[] {
  const records: TrfRecord[] = [];
  const lineEnd = /\r\n?|\n|$/g;
  for (let line = 1, start = 0; start < text.length && records.length <= MOST_LINES; line++) {
    const end = lineEnd.exec(text)?.index ?? text.length;
    const written = text.slice(start, end).trim();
    start = lineEnd.lastIndex;
    const tidied = written.length > LONGEST_LINE ? written.slice(0, LONGEST_LINE + 1) : written && tidy(written);
    if (tidied === '') continue;
    const code = /^(###|XX[A-Z](?=\d)|\w{3}(?!\S))/.exec(tidied)?.[0].toUpperCase() ?? '';
    records.push({ code, line, text: tidied, endsFile: end === text.length });
  }
  return records;
}

function tidy(line: string): string {
  return line
    .replace(TERMINAL_COLOUR, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim();
}

/** Whether the start of a file is that of a tournament report, and not of a game record. */
export function looksLikeTrf(head: string): boolean {
  const records = splitRecords(head);
  if (records.some(({ text }) => GAME_NOTATION.test(text))) return false;
  const codes = records.map(({ code }) => code).filter((code) => code !== '###' && UNDERSTOOD.test(code));
  return codes.includes('012') || codes.includes('001') || new Set(codes).size > 1;
}

function omissionOf({ code, text }: TrfRecord): Omission | undefined {
  if (UNDERSTOOD.test(code)) return undefined;
  if (code === '299') return 'special-awards';
  if (/^(\d{3}|XX.)$/.test(code)) return 'unknown-records';
  // Anything else is a ruler or a heading.
  return /^[A-Z]{3} [ \d]{3}\d( |$)/.test(text) ? 'national-ratings' : undefined;
}

/** Null for a text beyond the limits. */
export function readRecords(text: string, findings: Findings): Records | null {
  const records = splitRecords(text);
  const excess = records[MOST_LINES];
  const overlong = records.find((record) => record.text.length > LONGEST_LINE);
  if (overlong) findings.add('line-too-long', overlong.line, { limit: LONGEST_LINE });
  else if (excess) findings.add('too-many-lines', excess.line, { limit: MOST_LINES });
  if (overlong || excess) return null;

  const byCode = new Map<string, TrfRecord[]>();
  for (const record of records) {
    const omission = omissionOf(record);
    if (omission) findings.omit(omission, record.line, record.code);
    if (byCode.get(record.code)?.push(record) === undefined) byCode.set(record.code, [record]);
  }
  return (...codes) => codes.flatMap((code) => byCode.get(code) ?? []);
}

export function valueOf(record: TrfRecord | undefined): string {
  return record?.text.slice(3).trim() ?? '';
}

export function wordsOf(record: TrfRecord): string[] {
  return valueOf(record).match(/[^\s,;]+/g) ?? [];
}

export function reportUnreadable(record: TrfRecord, findings: Findings): void {
  findings.add('unreadable-record', record.line, { record: record.code, column: 5, text: valueOf(record) });
}

/** A number of points, with a decimal point or comma. */
export function parsePoints(text: string): number | undefined {
  return /^(\d{1,4}([.,]\d{0,2})?|[.,]\d{1,2})$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}
