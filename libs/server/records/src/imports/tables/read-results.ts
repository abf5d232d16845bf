import { FileDates } from '@scorebook/calendar';
import type { ImportReading } from '@scorebook/contracts';
import { chooseGame, type ChosenGame } from '@scorebook/domain';
import { variantOf } from '@scorebook/draughts';
import { encodingChoice, readSheet, sheetProblem, type Pause, type Table, type TableKind } from '@scorebook/files';
import { RefusalError } from '@scorebook/games-core';
import { accepted } from '@scorebook/server-kernel';
import type { ImportSource, Upload } from '../source/source';
import type { Colour } from '../source/words';
import { hasResults, isRoster, playerFields, resultLayout, type ResultLayout } from './columns';
import { entriesOf, type Entry } from './entries';
import { eventsOf, peopleOf, type EventRows } from './gather';
import { colourOfHeading, headingOf } from './headings';
import { TableNotes } from './notes';
import { ResultReader } from './read-result';
import { readRow, scoreOf, type RowBye, type RowContext, type RowGame } from './read-row';
import { fillDown, underLabels } from './shared-cells';
import { inRow, problem } from './wording';

export interface ResultTable extends Omit<ImportSource, 'events'> {
  readonly events: readonly EventRows[];
}

export interface TableReading extends Pick<Upload, 'bytes' | 'options' | 'choices'> {
  readonly today: string;
  readonly pause: Pause;
  /** With the share of the rows that is read. */
  readonly onProgress?: (share: number) => void;
}

const MOST = { rows: 100_000, columns: 200, megabytes: 20, unpackedMegabytes: 64, cells: 2_000_000 };
const RESULTS: TableKind = {
  name: 'table',
  most: MOST,
  fieldOf: headingOf,
  tooLarge: () => new RefusalError(problem('table-too-large', MOST)),
};
const ROWS_BETWEEN_PAUSES = 250;
const LENGTHS = Array.from({ length: 13 }, (_, index) => String(2 * index + 1));

function startingColour(chosen: ChosenGame | null): Colour {
  return chosen?.game.kind === 'draughts' ? variantOf(chosen.settings.variant).firstColour : 'white';
}

async function readRows(
  entries: readonly Entry[],
  { shifted }: ResultLayout,
  context: RowContext,
  notes: TableNotes,
  { pause, onProgress }: TableReading,
): Promise<(RowGame | RowBye)[]> {
  const rows: (RowGame | RowBye)[] = [];
  for (const [at, entry] of entries.entries()) {
    const { row } = entry;
    if (row.openQuote || shifted.has(row))
      notes.report(sheetProblem(row.openQuote ? 'row-open-quote' : 'row-too-wide', { row: row.number }), 'error');
    else {
      const read = readRow(entry, context);
      if (read.ok) rows.push(read.value);
      else notes.report(inRow(row.number, read.refusal), read.refusal.code === 'bye-left-out' ? 'warning' : 'error');
    }
    if (at % ROWS_BETWEEN_PAUSES > 0) continue;
    onProgress?.(at / entries.length);
    await pause();
  }
  return rows;
}

async function readGames(
  table: Table,
  layout: ResultLayout,
  terms: Pick<RowContext, 'chosen' | 'players'>,
  notes: TableNotes,
  reading: TableReading,
): Promise<{ rows: (RowGame | RowBye)[]; dates: FileDates }> {
  const { options, today, pause } = reading;
  const { chosen, players } = terms;
  const titles = table.rows.filter(({ number }) => number < (layout.heading ?? layout.body[0] ?? { number: 0 }).number);
  const all = entriesOf(layout, table.merges);
  await pause();
  const entries = underLabels(all, titles, notes);
  await pause();
  fillDown(entries, layout, notes);
  const dates = new FileDates(
    entries.map(({ date }) => date),
    { today, order: options.dates },
  );
  await pause();
  const starts = startingColour(chosen);
  const colour = colourOfHeading(layout.columns.find(({ field }) => field === players[0])?.heading ?? '') ?? starts;
  const results = new ResultReader(chosen.game, entries.map(scoreOf));
  const answeredLength = Number(notes.answerTo('match-length', LENGTHS)) || null;
  const rows = await readRows(
    entries,
    layout,
    { ...terms, colour, starts, dates, results, answeredLength },
    notes,
    reading,
  );

  const games = rows.filter((row) => 'game' in row);
  const lengthless = games.filter(({ assumed }) => assumed === 'nothing');
  if (lengthless.length > 0)
    notes.ask({
      id: 'match-length',
      code: 'match-length',
      params: { count: lengthless.length },
      choices: LENGTHS,
      otherwise: '1',
    });
  notes.reportForRows(lengthless, 'length-not-given');
  notes.reportForRows(
    games.filter(({ assumed }) => assumed === 'score'),
    'length-from-score',
  );
  notes.reportForRows(
    games.filter(({ game }) => game.playedOn === null),
    'rows-undated',
  );
  const open = entries.find(({ date }) => dates.read(date).problem === 'ambiguous');
  if (open) notes.report(problem('date-ambiguous', { row: open.row.number, value: open.date }));
  if (players[0] === 'winner' && chosen.game.hasColours && !layout.columns.some(({ field }) => field === 'colour'))
    notes.report(problem('colours-not-given'));
  return { rows, dates };
}

/** Reads a CSV or xlsx table with one result on each row. A row that cannot be used is among the problems. */
export async function readResults(reading: TableReading): Promise<ResultTable> {
  const { bytes, options, choices, pause } = reading;
  const { kind, variant } = options;
  const chosen = kind === undefined ? null : accepted(chooseGame({ kind, variant, length: 1 }));
  const found = await readSheet(bytes, RESULTS, options, pause);
  if (!found) throw new RefusalError(problem('table-empty'));
  const { table, sheets, sheet } = found;
  const { encoding } = table;
  const hasLengths = (chosen?.game.scoreScale ?? 1) === 1;
  const layout = resultLayout(table.rows, { ...options, hasLengths, blackStarts: startingColour(chosen) === 'black' });
  const players = playerFields(layout);
  if (!(players && hasResults(layout)) && !options.columns && isRoster(table.rows))
    throw new RefusalError(problem('table-is-roster'));

  if (layout.body.length === 0 && options.headingRow === undefined && sheets.length === 1)
    throw new RefusalError(problem('table-empty'));

  const notes = new TableNotes(choices.answers);
  const read: ImportReading = {
    format: 'table',
    table: { kind: kind ?? null, sheets, sheet, headingRow: layout.heading?.number ?? 0, columns: [...layout.columns] },
  };
  if (!players || !hasResults(layout) || !chosen) {
    const unusable = problem(
      !players ? 'table-no-players' : hasResults(layout) ? 'table-kind-needed' : 'table-no-results',
    );
    notes.report(unusable);
    return { reading: read, people: [], games: [], events: [], questions: [], problems: notes.problems, unusable };
  }
  for (const each of [...found.unread, ...layout.problems]) notes.report(each);
  if (kind === 'draughts' && variant === undefined) notes.report(problem('variant-not-given'));
  const { rows, dates } = await readGames(table, layout, { chosen, players }, notes, reading);
  const [games, people] = [rows.flatMap((row) => ('game' in row ? row.game : [])), peopleOf(rows)];
  await pause();
  return {
    reading: {
      ...read,
      dates: dates.reading,
      encoding:
        encoding === undefined
          ? undefined
          : encodingChoice(
              encoding,
              people.map(({ name }) => name),
            ),
    },
    people,
    games,
    events: eventsOf(rows),
    questions: notes.questions,
    problems: notes.problems.sort((a, b) => a.line - b.line),
  };
}
