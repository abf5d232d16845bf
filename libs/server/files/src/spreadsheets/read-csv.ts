import { RefusalError } from '@scorebook/games-core';
import { parse } from 'csv-parse/sync';
import { decodeText } from '../text';
import { findHeadingRow, headingsIn } from './headings';
import { tidyRows, widthOf, type Pause, type Row, type Table, type TableKind } from './table';
import { unreadableAs } from './wording';
import { unguarded } from './write-csv';

// A comma comes last, since it is the one that names hold.
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 100;
const LONGEST_RECORD = 10_000;
const OTHER_FORMAT = /^\s*(%PDF|<\?xml|<!doctype|<html|\{\\rtf|\[?\s*\{\s*"|\[\w+ ")|\0.*\0/is;

/** A record whose quotes are all in order. Only such a one may run over several lines. */
function wellFormed(separator: string): RegExp {
  const cell = `(?: *"[^"]*(?:""[^"]*)*" *|[^"\\n${separator}]*)`;
  return new RegExp(`^${cell}(?:[${separator}]${cell})*(?=\\n|$)`);
}

function cellsOf(record: string, delimiter: string): string[] | null {
  if (!record.includes('"')) return record.split(delimiter);
  try {
    return parse(record, { delimiter, record_delimiter: '\n', relax_quotes: true, trim: true })[0] ?? [];
  } catch {
    // A nickname in quotes, as in `"Bobby" Smith`, opens no quoted cell.
    return record.split('"').length % 2 === 1 ? record.split(delimiter) : null;
  }
}

/** Record by record, so that a stray quotation mark spoils one row and does not swallow the rest. */
function* rowsOf(text: string, separator: string, kind: TableKind, most = Infinity): Generator<Row> {
  const pattern = wellFormed(separator);
  for (let at = 0, number = 1, given = 0; at < text.length && given < most;) {
    const line = text.slice(at, text.indexOf('\n', at));
    if (line.length > LONGEST_RECORD) throw kind.tooLarge();
    const record = (line.includes('"') && pattern.exec(text.slice(at, at + LONGEST_RECORD))?.[0]) || line;
    if (/[^\s,;|"]/.test(record)) {
      const cells = cellsOf(record, separator)?.map((cell) => unguarded(cell.replace(/^="(.*)"$/, '$1')));
      yield cells ? { number, cells } : { number, cells: [line], openQuote: true };
      given++;
    }
    at += record.length + 1;
    number += record.split('\n').length;
  }
}

/** Known headings count most. Without them, the separator that cuts the most rows is the one. */
function fitOf(text: string, separator: string, kind: TableKind): number {
  const rows = [...rowsOf(text, separator, kind, SAMPLE_ROWS)].map((row) => ({
    ...row,
    cells: row.cells.slice(0, kind.most.columns),
  }));
  const heading = findHeadingRow(rows, kind.fieldOf);
  if (!heading) return rows.filter(({ cells }) => cells.length > 1).length;
  const tooWide = rows.filter((row) => widthOf(row) > heading.cells.length).length;
  return (headingsIn(heading, kind.fieldOf) + 1) * 2 * SAMPLE_ROWS - tooWide;
}

export async function readCsv(bytes: Uint8Array, kind: TableKind, pause: Pause, chosen?: string): Promise<Table> {
  const read = decodeText(bytes, chosen);
  if (!read.ok && read.refusal.code === 'not-text') throw unreadableAs(kind, 'not-a-table');
  if (!read.ok) throw new RefusalError(read.refusal);
  const { text: lines, encoding } = read.value;
  if (OTHER_FORMAT.test(lines.slice(0, 200))) throw unreadableAs(kind, 'not-a-table');
  const decoded = `${lines}\n`;
  const [hint, declared] = /^"?sep=([,;|\t])"?(?=\n)/i.exec(decoded) ?? [''];
  const text = decoded.slice(hint.length);
  const fits = SEPARATORS.map((separator) => fitOf(text, separator, kind));
  const separator = declared ?? SEPARATORS[fits.indexOf(Math.max(...fits))] ?? ',';
  return { name: '', rows: await tidyRows(rowsOf(text, separator, kind), kind, pause), merges: [], encoding };
}
