import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { RefusalError } from '../platform/refusals';
import { tidyRows, type Pause, type Table, type TableKind } from './table';
import { unreadableAs } from './wording';

const NEEDED_PART = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/;
const MOST_PARTS = 200;
/** Deflate packs about a thousand to one at best, so a piece this small cannot overshoot the limit by much. */
const PIECE_BYTES = 4096;
/** Excel declares a namespace called r on every sheet. The reader does without it, and it is no cell's address. */
const NAMESPACE_R = /\sxmlns:r=("[^"<>]*"|'[^'<>]*')/g;
const EMPTY_CELL = /<(?:\w{1,9}:)?c\s[^<>]*\/>/g;
const EMPTY_ROW = /<(?:\w{1,9}:)?row\b[^<>]*(?:\/>|><\/(?:\w{1,9}:)?row>)/g;

/** Counts what really comes out, since the sizes that a zip file declares may be false. */
function unpack(bytes: Uint8Array, kind: TableKind): Map<string, Uint8Array[]> {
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
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    zip.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  return parts;
}

/** The reader fills in the whole rectangle up to the farthest cell, so one cell far away could take all memory. */
function cellsSpanned(sheet: string): number {
  let [lastRow, lastColumn] = [0, 1];
  for (const [, address = ''] of sheet.matchAll(/[\s:"']r\s*=\s*["']([^"']*)/g)) {
    const [, letters = '', row] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
    if (row === undefined) throw new Error('No such cell');
    lastRow = Math.max(lastRow, Number(row));
    lastColumn = Math.max(
      lastColumn,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  const rowTags = sheet.match(/<(?:[^\s<>:]*:)?row\b/g)?.length ?? 0;
  // An empty row costs about as much as a few cells.
  return (lastRow + rowTags) * Math.max(lastColumn, 4);
}

/** The same workbook with only the parts that hold cells, known to be small enough to read. */
function bounded(bytes: Uint8Array, kind: TableKind): Buffer {
  const parts: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const [name, pieces] of unpack(bytes, kind)) {
    const xml = Buffer.concat(pieces)
      .toString()
      .replace(NAMESPACE_R, '')
      .replace(EMPTY_CELL, '')
      .replace(EMPTY_ROW, '');
    if (/<(?:[^\s<>:]*:)?sheetData\b/.test(xml)) cells += cellsSpanned(xml);
    if (cells > kind.most.cells) throw kind.tooLarge();
    parts[name] = Buffer.from(xml);
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

function textOf(cell: unknown): string {
  if (typeof cell !== 'object' || cell === null) return String(cell ?? '');
  return (cell as Date).toJSON()?.slice(0, 10) ?? '?';
}

export async function readXlsx(bytes: Uint8Array, kind: TableKind, pause: Pause): Promise<Table[]> {
  try {
    const sheets = await readWorkbook(bounded(bytes, kind));
    if (sheets.length > MOST_PARTS) throw kind.tooLarge();
    // Sheets may share one part, and so cost more than was counted.
    if (sheets.reduce((sum, { data }) => sum + data.length * (data[0]?.length ?? 0), 0) > kind.most.cells)
      throw kind.tooLarge();
    const tables: Table[] = [];
    for (const { sheet, data } of sheets) {
      const rows = data.map((cells, index) => ({ number: index + 1, cells: cells.map(textOf) }));
      tables.push({ name: sheet, rows: await tidyRows(rows, kind, pause), merges: [] });
    }
    return tables;
  } catch (error) {
    throw error instanceof RefusalError ? error : unreadableAs(kind, 'damaged-workbook');
  }
}
