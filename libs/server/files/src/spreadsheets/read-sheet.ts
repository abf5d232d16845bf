import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Refusal } from '@scorebook/games-core';
import { findHeadingRow, headingsIn } from './headings';
import { readCsv } from './read-csv';
import { readXlsx } from './read-xlsx';
import type { Pause, Table, TableKind } from './table';
import { sheetProblem, unreadableAs } from './wording';

export interface SheetOptions {
  /** From 1. */
  readonly sheet?: number;
  readonly encoding?: string;
}

export interface Sheet {
  readonly table: Table;
  readonly sheets: string[];
  readonly sheet: number;
  /** Names the other sheets that have rows, unless one was chosen. */
  readonly unread: readonly Refusal[];
}

export function workbookType(bytes: Uint8Array): 'old' | 'zipped' | null {
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  return signature === 'd0cf11e0' ? 'old' : signature === '504b0304' ? 'zipped' : null;
}

/** The first sheet with the most known headings. */
function likeliestSheet(tables: readonly Table[], { fieldOf }: TableKind): number {
  const scores = tables.map(({ rows }) => {
    const heading = findHeadingRow(rows, fieldOf);
    return heading ? headingsIn(heading, fieldOf) : rows.length > 0 ? 0 : -1;
  });
  return scores.indexOf(Math.max(...scores)) + 1;
}

/** Recognises CSV and xlsx by their content. Null for a file without a row. */
export async function readSheet(
  bytes: Uint8Array,
  kind: TableKind,
  options: SheetOptions,
  pause: Pause = nextTurn,
): Promise<Sheet | null> {
  if (bytes.length > kind.most.megabytes * 2 ** 20) throw kind.tooLarge();
  const type = workbookType(bytes);
  if (type === 'old') throw unreadableAs(kind, 'old-workbook');
  const tables = type ? await readXlsx(bytes, kind, pause) : [await readCsv(bytes, kind, pause, options.encoding)];
  if (tables.every(({ rows }) => rows.length === 0)) return null;
  const sheet = options.sheet ?? likeliestSheet(tables, kind);
  const table = tables[sheet - 1];
  if (!table) throw unreadableAs(kind, 'no-such-sheet', { sheet, sheets: tables.length });
  const unread = tables
    .filter((other) => options.sheet === undefined && other !== table && other.rows.length > 0)
    .map(({ name }) => sheetProblem('sheet-not-read', { read: table.name, sheet: name }));
  return { table, sheets: tables.map(({ name }) => name), sheet, unread };
}
