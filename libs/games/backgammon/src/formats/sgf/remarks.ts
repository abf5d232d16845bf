import type { Remarks } from '../record';
import type { SgfNode } from './tree-scanner';

/** SGF's marks for a move, by the number of the PGN glyph that says the same. */
const MARKS = new Map([
  [1, 'TE[1]'],
  [2, 'BM[1]'],
  [3, 'TE[2]'],
  [4, 'BM[2]'],
  [5, 'IT[]'],
  [6, 'DO[]'],
]);
const MARK_NAMES = ['TE', 'BM', 'IT', 'DO'];

export const REMARK_PROPERTIES = ['C', ...MARK_NAMES];

export function property(name: string, text: string): string {
  return `${name}[${text.replace(/[\\\]]/g, '\\$&')}]`;
}

/** Null where the node has none. */
export function readRemarks({ properties }: SgfNode): Remarks | null {
  if (!REMARK_PROPERTIES.some((name) => properties.has(name))) return null;
  const comment = properties
    .get('C')?.[0]
    ?.replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n]/gu, ' ')
    .trim();
  const marks = MARK_NAMES.map((name) => `${name}[${properties.get(name)?.[0]?.trim() ?? '-'}]`);
  const glyphs = [...MARKS].filter(([, mark]) => marks.includes(mark)).map(([glyph]) => glyph);
  return comment || glyphs.length > 0 ? { ...(comment && { comment }), ...(glyphs.length > 0 && { glyphs }) } : null;
}

/** A node may have only one mark. */
export function writeRemarks({ comment, glyphs = [] }: Remarks = {}): string {
  const mark = glyphs.map((glyph) => MARKS.get(glyph)).findLast(Boolean) ?? '';
  return mark + (comment ? property('C', comment) : '');
}
