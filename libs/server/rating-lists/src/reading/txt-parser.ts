import { Splitter } from './lines';
import { ListFault } from './list-fault';
import { monthIn, printable, type Field, type ListParser, type OnPlayer, type Written } from './written-player';

const FIELDS = new Map<string, Field>([
  ['id number', 'fideid'],
  ['name', 'name'],
  ['fed', 'country'],
  ['sex', 'sex'],
  ['tit', 'title'],
  ['wtit', 'w_title'],
  ['otit', 'o_title'],
  ['srtng', 'rating'],
  ['sk', 'k'],
  ['k', 'k'],
  ['rrtng', 'rapid_rating'],
  ['rk', 'rapid_k'],
  ['brtng', 'blitz_rating'],
  ['bk', 'blitz_k'],
  ['b-day', 'birthday'],
  ['flag', 'flag'],
]);
const NEEDED: readonly Field[] = ['fideid', 'name', 'country', 'rating', 'birthday'];

interface Column {
  readonly field: Field | undefined;
  readonly start: number;
  readonly end: number;
}

/** Many other titles push the later columns to the right. An online title may follow them with no space between. */
function overflowOf(beyond: string): number {
  return (/^[A-Z,]*/.exec(beyond)?.[0] ?? '').replace(/A[GIFC]M$/, '').length;
}

/** Each value stands under its heading, so the header gives the columns. */
export class TxtParser implements ListParser {
  combined = false;
  month: string | null = null;
  private readonly lines = new Splitter(/\r\n|\n|\r(?!$)/);
  private columns: readonly Column[] | undefined;
  private line = 0;
  private width = 0;
  /** Whether each line so far was padded to the header's width, as in FIDE's own files. */
  private padded = true;

  constructor(private readonly onPlayer: OnPlayer) {}

  take(text: string): void {
    for (const line of this.lines.take(text, this.line + 1)) this.read(line);
    if (!this.columns && this.lines.rest.length > 1000) this.readHeader(this.lines.rest);
  }

  finish(): void {
    // DOS programs end a file with Ctrl+Z.
    const last = this.lines.rest.replace('\x1a', '');
    const beforeFlag = this.columns?.find(({ field }) => field === 'birthday')?.start ?? 0;
    if (
      this.columns &&
      last.trim() &&
      !last.endsWith('\r') &&
      last.length < (this.padded ? this.width : beforeFlag + 4)
    )
      throw new ListFault('list-cut-off', { line: this.line + 1 });
    this.read(last);
  }

  private readHeader(header: string): void {
    const headings = [...header.matchAll(/ID[ _]Number|\S+/gi)];
    this.month = headings.map(([heading]) => monthIn(heading)).find(Boolean) ?? null;
    this.columns = headings.map(({ 0: heading, index }, at) => ({
      field: monthIn(heading) ? 'rating' : FIELDS.get(heading.toLowerCase().replace('_', ' ')),
      start: index,
      end: headings[at + 1]?.index ?? Infinity,
    }));
    const has = (wanted: Field): boolean => this.columns?.some(({ field }) => field === wanted) ?? false;
    // Values between tabs, commas or single spaces do not stand under their headings.
    const name = this.columns.find(({ field }) => field === 'name');
    if (!NEEDED.every(has) || header.includes('\t') || !name || name.end - name.start < 10)
      throw new ListFault('list-layout-unknown', { start: printable(header) });
    this.combined = has('rapid_rating') && has('blitz_rating');
    this.width = header.trimEnd().length;
  }

  private read(line: string): void {
    this.line++;
    if (line.trim() === '') return;
    if (!this.columns) return this.readHeader(line);
    this.padded &&= line.length >= this.width;
    const written: Written = {};
    let shift = 0;
    for (const { field, start, end } of this.columns) {
      const from = start + shift;
      if (field === 'o_title' && line.charAt(end - 1).trim()) shift = overflowOf(line.slice(end));
      if (field) written[field] = line.slice(from, end + shift).trim();
    }
    this.onPlayer(written, this.line);
  }
}
