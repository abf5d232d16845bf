import { FileDates } from '@scorebook/calendar';
import type { ResultField } from '@scorebook/contracts';
import {
  findHeadingRow,
  mostOf,
  placeColumns,
  sampleOf,
  tableLayout,
  type LayoutOptions,
  type Row,
  type TableLayout,
} from '@scorebook/files';
import type { Refusal } from '@scorebook/games-core';
import { fieldOf as rosterFieldOf } from '@scorebook/server-people';
import { colourIn, gameIn } from '../source/words';
import { colourOfHeading, headingOf, type Heading } from './headings';
import { scoreIn } from './scores';
import { columnName, problem } from './wording';

export interface ResultLayout extends TableLayout<ResultField> {
  readonly problems: readonly Refusal[];
}

export interface ColumnOptions extends LayoutOptions<ResultField> {
  readonly hasLengths: boolean;
  readonly blackStarts: boolean;
}

type Layout = TableLayout<ResultField>;
type Fields = (ResultField | undefined)[];

const AS_HEADED = ['date', 'event', 'round', 'first', 'second', 'winner', 'loser'] as const;

function has({ columns }: Layout, field: ResultField): boolean {
  return columns.some((column) => column.field === field);
}

/** The two columns that name the players. Beside a column of winners, the other may be headed "Opponent". */
export function playerFields(layout: Layout): readonly [ResultField, ResultField] | null {
  if (has(layout, 'first') && has(layout, 'second')) return ['first', 'second'];
  const other = (['loser', 'second'] as const).find((field) => has(layout, field));
  return has(layout, 'winner') && other ? ['winner', other] : null;
}

export function hasResults(layout: Layout): boolean {
  return has(layout, 'result') || has(layout, 'winner') || (has(layout, 'firstScore') && has(layout, 'secondScore'));
}

export function isRoster(rows: readonly Row[]): boolean {
  const fields = findHeadingRow(rows, rosterFieldOf)?.cells.map(rosterFieldOf) ?? [];
  const headings = findHeadingRow(rows, headingOf)?.cells.map(headingOf) ?? [];
  const names = fields.some((field) => field === 'name' || field === 'familyName');
  return names && !headings.some((each) => each === 'result' || each === 'winner' || each === 'second');
}

function isPair(cell: string): boolean {
  return ['pair', 'date'].includes(scoreIn(cell)?.type ?? '');
}

/**
 * Finds the columns of the result. "Points" columns on both sides of a result column are running totals, and are
 * ignored.
 */
function placeScores(layout: Layout, headings: readonly (Heading | undefined)[], fields: Fields): void {
  const headed = (...wanted: Heading[]): number[] =>
    headings.flatMap((heading, index) => (heading && wanted.includes(heading) ? index : []));
  const holds = (index: number, test: (cell: string) => boolean): boolean => mostOf(sampleOf(layout, index), test);
  const isWords = (index: number): boolean => holds(index, (cell) => !/[\d½+]/.test(cell));
  const [results, scores] = [headed('result'), headed('score')];
  const paired = [...results, ...scores].find((index) => sampleOf(layout, index).some(isPair));
  const sided = [...headed('firstScore').slice(0, 1), ...headed('secondScore').slice(0, 1)];
  const two = [results, ...(results.every(isWords) ? [sided, scores] : [])].find(({ length }) => length === 2);
  const one = paired ?? (two ? undefined : (results[0] ?? scores[0]));
  if (one !== undefined) fields[one] = 'result';
  else if (two) [fields[two[0] ?? 0], fields[two[1] ?? 0]] = ['firstScore', 'secondScore'];
  const verdict = results.find((index) => !fields[index] && isWords(index));
  if (verdict !== undefined && !fields.includes('winner')) fields[verdict] = 'winner';
  // Scores without a side of their own follow the order of the players.
  if (
    one === undefined &&
    two &&
    two !== sided &&
    fields.includes('second') &&
    fields.indexOf('first') > fields.indexOf('second')
  )
    [fields[two[0] ?? 0], fields[two[1] ?? 0]] = ['secondScore', 'firstScore'];
}

function fieldsOf(layout: Layout, { hasLengths, blackStarts }: ColumnOptions): Fields {
  const headings = layout.columns.map(({ heading }) => headingOf(heading));
  const fields: Fields = headings.map((heading) => AS_HEADED.find((field) => field === heading));
  const fallBack = (heading: Heading, field: ResultField, test?: (cell: string) => unknown): void => {
    const index = headings.findIndex(
      (each, at) =>
        each === heading && !fields[at] && (!test || mostOf(sampleOf(layout, at), (cell) => Boolean(test(cell)))),
    );
    if (index >= 0 && !fields.includes(field)) fields[index] = field;
  };
  fallBack('name', 'first');
  fallBack('name', 'second');
  fallBack('year', 'date');
  fallBack('day', 'date', isDate);
  fallBack('colour', 'colour', colourIn);
  fallBack('game', 'game', gameIn);
  if (hasLengths) fallBack('length', 'length');
  if (fields.includes('event'))
    headings.forEach((heading, index) => heading === 'section' && (fields[index] = 'event'));
  // "1-0" is a win for White wherever White's column stands. Where Black starts there is no such custom.
  const [first, second] = [fields.indexOf('first'), fields.indexOf('second')];
  const turned = blackStarts && first > second && colourOfHeading(layout.columns[second]?.heading ?? '') === 'black';
  placeScores(layout, headings, fields);
  const other: Partial<Record<ResultField, ResultField>> = {
    first: 'second',
    second: 'first',
    firstScore: 'secondScore',
    secondScore: 'firstScore',
  };
  return turned ? fields.map((field) => field && (other[field] ?? field)) : fields;
}

function isDate(cell: string): boolean {
  return cell.length >= 6 && new FileDates([cell]).read(cell).candidates.length > 0;
}

/** The two columns of names that share a name or, failing that, the only two columns of names. */
function likeliestPlayers(layout: Layout): number[] {
  const named = layout.columns.flatMap(({ field }, index) => {
    const names = field === 'ignored' ? sampleOf(layout, index) : [];
    return mostOf(names, (cell) => /^\D*\p{L}{2}\D*$/u.test(cell)) ? { index, names: new Set(names) } : [];
  });
  const sharing = named.filter((one) =>
    named.some((other) => other !== one && [...one.names].some((name) => other.names.has(name))),
  );
  return [sharing, named].find(({ length }) => length === 2)?.map(({ index }) => index) ?? [];
}

/** For headings in an unknown language, or none. Each guess is reported, and can be changed in the preview. */
function guessColumns(layout: Layout, problems: Map<Layout['columns'][number], Refusal>): void {
  const take = (index: number | undefined, field: 'date' | 'result' | 'first' | 'second'): void => {
    const column = layout.columns[index ?? -1];
    if (!column) return;
    column.field = field;
    problems.set(
      column,
      problem('column-guessed', {
        column: column.letter,
        field: columnName(field),
      }),
    );
  };
  const holding = (test: (cell: string) => boolean): number =>
    layout.columns.findIndex(({ field }, index) => field === 'ignored' && mostOf(sampleOf(layout, index), test));
  if (!hasResults(layout))
    take(
      holding((cell) => ['pair', 'side'].includes(scoreIn(cell)?.type ?? '')),
      'result',
    );
  if (!hasResults(layout) || has(layout, 'first') || has(layout, 'second') || playerFields(layout)) return;
  take(has(layout, 'date') ? undefined : holding(isDate), 'date');
  const [first, second] = likeliestPlayers(layout);
  take(first, 'first');
  take(second, 'second');
}

export function resultLayout(rows: readonly Row[], options: ColumnOptions): ResultLayout {
  const found = tableLayout<ResultField>(rows, headingOf, options);
  const top = options.headingRow === undefined ? (found.heading?.cells ?? []) : [];
  // A game whose result has no digit looks like a row of unknown headings.
  const isGame = top.some(scoreIn) && !top.some(headingOf);
  const layout = isGame ? tableLayout<ResultField>(rows, headingOf, { ...options, headingRow: 0 }) : found;
  if (options.columns) return { ...layout, problems: [] };
  const problems = placeColumns<ResultField>(layout.columns, fieldsOf(layout, options), ['event']);
  guessColumns(layout, problems);
  return { ...layout, problems: [...problems.values()] };
}
