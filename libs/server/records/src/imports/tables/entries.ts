import type { ResultField } from '@scorebook/contracts';
import { filled, isNothing, type Merge, type Row } from '@scorebook/files';
import type { ResultLayout } from './columns';
import { headingOf } from './headings';

/** The cells of one row, by what they hold. */
export type Entry = Record<Exclude<ResultField, 'ignored'>, string> & {
  readonly row: Row;
  /** The season or group that tells events of one name apart. */
  section: string;
};

/** The fields that several rows have in common, and that people often write only once. */
export const SHARED = ['event', 'section', 'round', 'date'] as const;
export type Shared = (typeof SHARED)[number];

const RESULT_FIELDS: readonly ResultField[] = ['result', 'firstScore', 'secondScore', 'winner'];
const DITTO = /^(?:["“”„〃]|''|,,|-\W?(?:ii|")\W?-|ditto|dito|do\.|ua\.|u\.a\.|idem)$/i;
const EMPTY = {
  date: '',
  event: '',
  section: '',
  round: '',
  first: '',
  second: '',
  result: '',
  firstScore: '',
  secondScore: '',
  winner: '',
  loser: '',
  length: '',
  colour: '',
  game: '',
};

/** Gives the cells of a column row by row, with merged cells and ditto marks filled in. */
function columnReader(index: number, merges: readonly Merge[]): (row: Row) => string {
  const ends = new Map(merges.filter(({ column }) => column === index).map(({ from, to }) => [from, to]));
  let [above, until] = ['', 0];
  return ({ number, cells }) => {
    const cell = cells[index] ?? '';
    until = ends.get(number) ?? until;
    if (cell ? DITTO.test(cell) : number <= until) return above;
    return cell && (above = cell);
  };
}

export function entriesOf({ body, columns }: ResultLayout, merges: readonly Merge[]): Entry[] {
  const events = columns.filter(({ field }) => field === 'event');
  const event = events.find(({ heading }) => headingOf(heading) === 'event') ?? events[0];
  const readers = columns.flatMap((column, index) => {
    const { field } = column;
    if (field === 'ignored') return [];
    // A result that spans two rows is still one game.
    const read = columnReader(index, RESULT_FIELDS.includes(field) ? [] : merges);
    return { field: field === 'event' && column !== event ? ('section' as const) : field, read };
  });
  return body.map((row) => {
    const entry: Entry = { ...EMPTY, row };
    for (const { field, read } of readers) {
      const cell = read(row);
      if (field !== 'section') entry[field] ||= cell;
      else if (!isNothing(cell)) entry.section = `${entry.section} ${cell}`.trim();
    }
    return entry;
  });
}

/** A sub-heading: a row with a single cell, or with only `SHARED` fields. */
export function isLabel(entry: Entry): boolean {
  const cells = filled(entry.row);
  return cells.length === 1 || cells.every((cell) => SHARED.some((field) => entry[field] === cell));
}
