import { decodeText, workbookType } from '@scorebook/files';
import { fieldOf as rosterFieldOf } from '@scorebook/server-people';
import type { Upload } from '../source/source';
import { headingOf } from './headings';

const HEAD_BYTES = 4096;
const TABLE_NAME = /\.(?:csv|tsv|xls[xm]?|ods)$/i;
const GAME_TEXT = /^(?:;? ?\[[\w ]+ "|\(;|0[01][12] )/m;

/** By the content where that shows it, since files are sent under any name. */
export function isTable({ bytes, options }: Pick<Upload, 'bytes' | 'options'>): boolean {
  const named = TABLE_NAME.test(options.filename);
  if (workbookType(bytes)) return named || bytes.includes('xl/workbook.xml');
  const head = decodeText(bytes.subarray(0, HEAD_BYTES), options.encoding);
  if (!head.ok) return named;
  if (GAME_TEXT.test(head.value.text)) return false;
  const isHeading = (cell: string): boolean => Boolean(headingOf(cell) ?? rosterFieldOf(cell));
  return named || head.value.text.split('\n').some((line) => line.split(/[,;|\t]/).filter(isHeading).length > 1);
}
