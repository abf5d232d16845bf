import { RefusalError } from '@scorebook/games-core';
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { columnLetter, tidyRows, type Pause, type Row, type Table, type TableKind } from './table';
import { unreadableAs } from './wording';
import { columnNumber, marksIn, sheetParts } from './workbook-marks';

const NEEDED_PART = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/;
const MOST_PARTS = 200;
const MINUTE_MS = 60_000;
const DAYS_ZERO = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
/** Deflate packs about a thousand to one at best, so a piece this small cannot overshoot the limit by much. */
const PIECE_BYTES = 4096;
/** Excel declares a namespace called r on every sheet. The reader does without it, and it is no cell's address. */
const NAMESPACE_R = /\sxmlns:r=("[^"<>]*"|'[^'<>]*')/g;
const EMPTY_CELL = /<(?:\w{1,9}:)?c\s[^<>]*\/>/g;
const EMPTY_ROW = /<(?:\w{1,9}:)?row\b[^<>]*(?:\/>|><\/(?:\w{1,9}:)?row>)/g;

/** Counts what really comes out, since the sizes that a zip file declares may be false. */
async function unpack(bytes: Uint8Array, kind: TableKind, pause: Pause): Promise<Map<string, Uint8Array[]>> {
  const parts = new Map<string, Uint8Array[]>();
  let total = 0;
  const zip = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    if (!NEEDED_PART.test(file.name)) return;
    parts.set(file.name, pieces);
    file.ondata = (error, piece) => {
      if (error) throw error;
      total += piece.length;
      if (total > kind.most.unpackedMegabytes * 2 ** 20 || parts.size > MOST_PARTS) throw kind.tooLarge();
      pieces.push(piece);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    zip.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    if (at % (16 * PIECE_BYTES) === 0) await pause();
  }
  return parts;
}

/** The reader fills in the whole rectangle up to the farthest cell, so one cell far away could take all memory. */
function cellsSpanned(sheet: string): number {
  let [lastRow, lastColumn] = [0, 1];
  for (const [, address = ''] of sheet.matchAll(/[\s:"']r\s*=\s*["']([^"']*)/g)) {
    const [, letters = '', row] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
    if (row === undefined) throw new Error('No such cell');
    lastRow = Math.max(lastRow, Number(row));
    lastColumn = Math.max(lastColumn, columnNumber(letters));
  }
  const rowTags = sheet.match(/<(?:[^\s<>:]*:)?row\b/g)?.length ?? 0;
  // An empty row costs about as much as a few cells.
  return (lastRow + rowTags) * Math.max(lastColumn, 4);
}

/** The parts that hold cells, known to be small enough to read. */
async function bounded(bytes: Uint8Array, kind: TableKind, pause: Pause): Promise<Map<string, string>> {
  const parts = new Map<string, string>();
  let cells = 0;
  for (const [name, pieces] of await unpack(bytes, kind, pause)) {
    await pause();
    const xml = Buffer.concat(pieces)
      .toString()
      .replace(NAMESPACE_R, '')
      .replace(EMPTY_CELL, '')
      .replace(EMPTY_ROW, '');
    if (/<(?:[^\s<>:]*:)?sheetData\b/.test(xml)) cells += cellsSpanned(xml);
    if (cells > kind.most.cells) throw kind.tooLarge();
    parts.set(name, xml);
  }
  return parts;
}

/** A time of day is kept as a date just after the workbook's day 0, and may be a score such as 2:0. */
function textOf(cell: unknown, isMonth: () => boolean): string {
  if (typeof cell !== 'object' || cell === null) return String(cell ?? '');
  const minutes = Math.round((cell as Date).getTime() / MINUTE_MS);
  const time = DAYS_ZERO.map((zero) => minutes - zero / MINUTE_MS).find((since) => since >= 0 && since < 100 * 60);
  if (time !== undefined) return `${Math.floor(time / 60)}:${String(time % 60).padStart(2, '0')}`;
  const day = new Date((cell as Date).getTime() + 1).toJSON()?.slice(0, 10) ?? '?';
  return day.endsWith('-01') && isMonth() ? day.slice(0, 7) : day;
}

function* rowsOf(data: readonly (readonly unknown[])[], months: ReadonlySet<string>): Generator<Row> {
  for (const [index, cells] of data.entries())
    yield {
      number: index + 1,
      cells: cells.map((cell, column) => textOf(cell, () => months.has(`${columnLetter(column)}${index + 1}`))),
    };
}

export async function readXlsx(bytes: Uint8Array, kind: TableKind, pause: Pause): Promise<Table[]> {
  try {
    const parts = await bounded(bytes, kind, pause);
    const names = sheetParts(parts);
    if (names.length > MOST_PARTS) throw kind.tooLarge();
    // Sheets that share one part would cost more than was counted.
    if (new Set(names).size < names.length) throw new Error('Two sheets have one part');
    const marks = marksIn(parts, names);
    await pause();
    const zipped = zipSync(Object.fromEntries([...parts].map(([name, xml]) => [name, Buffer.from(xml)])), { level: 0 });
    const tables: Table[] = [];
    for (const [index, { sheet, data }] of (await readWorkbook(Buffer.from(zipped))).entries()) {
      const { merges = [], months = new Set<string>() } = marks[index] ?? {};
      tables.push({ name: sheet, rows: await tidyRows(rowsOf(data ?? [], months), kind, pause), merges });
    }
    return tables;
  } catch (error) {
    throw error instanceof RefusalError ? error : unreadableAs(kind, 'damaged-workbook');
  }
}
