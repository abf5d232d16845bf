import { FileDates } from '@scorebook/calendar';
import { brief, filled, plain, type Row } from '@scorebook/files';
import { isTotal, ROUND } from '../source/words';
import type { ResultLayout } from './columns';
import { isLabel, SHARED, type Entry, type Shared } from './entries';
import type { TableNotes } from './notes';
import { problem } from './wording';

type Label = Partial<Record<Shared | 'title', string>>;

const ROUND_LABEL = new RegExp(
  `(?<![\\p{L}\\d])(?:(?:${ROUND})\\.? ?(\\d{1,3})(?![\\d/-]|\\.\\d)|(\\d{1,3})(?:\\.|st|nd|rd|th|e)? ?(?:${ROUND})(?!\\p{L}))`,
  'u',
);
const YES_OR_NO = ['yes', 'no'];

/** "Round 3" and "3." are 3. Any other text, such as "Final", stays. */
export function roundIn(cell: string): string {
  const text = plain(cell);
  const found = ROUND_LABEL.exec(text);
  const number = found?.[0] === text ? (found[1] ?? found[2]) : /^(\d+)(?:\.0*|,0+)?(?:e\+00)?$/.exec(text)?.[1];
  return number === undefined ? cell : String(Number(number));
}

/** Reads a sub-heading such as "Round 3, 24 March 2019". */
function labelIn(text: string): Label {
  const found = ROUND_LABEL.exec(plain(text));
  const rest = (found ? text.slice(0, found.index) + text.slice(found.index + found[0].length) : text).replace(
    /^[\s,:;.–—(-]+|[\s,:;–—)-]+$/g,
    '',
  );
  const isDate = new FileDates([rest]).read(rest).candidates.length > 0;
  return { ...(found && { round: found[1] ?? found[2] }), ...(rest && { [isDate ? 'date' : 'title']: rest }) };
}

function labelOf(entry: Entry): Label {
  const cells = filled(entry.row);
  const own = SHARED.filter((field) => cells.includes(entry[field]));
  const label = labelIn(cells.join(' '));
  // A sub-heading begins in the first column, whatever that column is for.
  const byColumn =
    cells.length > 1 ||
    (own[0] === 'event' ? !label.round && !label.date : own[0] === 'round' && /^\d{1,3}\.?$/.test(entry.round));
  return byColumn ? Object.fromEntries(own.map((field) => [field, entry[field]])) : label;
}

/** The games, with what the sub-headings above them say. `titles` are the rows above the table's headings. */
export function underLabels(entries: readonly Entry[], titles: readonly Row[], notes: TableNotes): Entry[] {
  const names = new Set(
    entries.flatMap((entry) => (isLabel(entry) ? [] : [entry.first, entry.second, entry.winner, entry.loser])),
  );
  const above = titles.map((row) => labelIn(filled(row).join(' ')));
  // A date above the table may be the day when it was printed.
  let current: Label = { title: above.find(({ title }) => title)?.title, ...above.findLast(({ round }) => round) };
  let datedRound = current.date !== undefined;
  const [games, titled, unused] = [[] as Entry[], new Map<Entry, string>(), new Map<Entry, string | undefined>()];
  let pending: Entry[] = [];
  for (const entry of entries) {
    const [text = ''] = filled(entry.row);
    if (
      filled(entry.row).some(isTotal) &&
      !(/\p{L}/u.test(entry.first || entry.winner) && /\p{L}/u.test(entry.second || entry.loser))
    )
      continue;
    if (isLabel(entry) && !names.has(text) && !entry.row.openQuote) {
      const label = labelOf(entry);
      const kept = label.round && datedRound ? { ...current, date: undefined } : current;
      const anew = (label.event ?? label.title) !== undefined && pending.length === 0;
      current = { ...(anew ? { event: label.title && !label.event ? current.event : undefined } : kept), ...label };
      if (label.date) datedRound = label.round !== undefined;
      unused.set(entry, label.title);
      pending.push(entry);
      continue;
    }
    if (entry.event && entry.event !== current.event && current.event) current = {};
    for (const field of SHARED) {
      const value = current[field];
      if (entry[field]) current[field] = undefined;
      else if (value) {
        entry[field] = value;
        for (const label of pending) if (unused.get(label) === undefined) unused.delete(label);
        pending = [];
      }
    }
    if (current.title && !entry.event) titled.set(entry, current.title);
    pending = [];
    games.push(entry);
  }
  const [example] = titled.values();
  const asked = example && games.every(({ event }) => !event);
  const taken =
    asked &&
    notes.ask({ id: 'headings', code: 'headings', params: brief({ example }), choices: YES_OR_NO, otherwise: 'no' }) ===
      'yes';
  if (taken) for (const [entry, title] of titled) entry.event = title;
  const used = new Set(taken ? titled.values() : []);
  for (const [{ row }, title] of unused)
    if (!used.has(title ?? ''))
      notes.report(problem('row-not-a-game', { row: row.number, value: filled(row).join(' ') }));
  return games;
}

/** Whether a row starts a new event or section, into which this field must not be filled down. */
function beginsBlock(entry: Entry, above: Entry | undefined, field: Shared): boolean {
  return (
    field !== 'event' && (entry.event !== above?.event || (field !== 'section' && entry.section !== above.section))
  );
}

/**
 * An empty cell may mean "as above", or that there is no date or event. If the column ever repeats a value on the next
 * row, nothing is filled. Otherwise the user is asked, and the default is to fill a column that is mostly empty.
 */
export function fillDown(games: readonly Entry[], { columns }: ResultLayout, notes: TableNotes): void {
  for (const field of SHARED) {
    const column = columns.findLast((each) => each.field === (field === 'section' ? 'event' : field));
    const gaps = new Map<Entry, string>();
    let [last, given, repeats] = ['', 0, 0];
    games.forEach((entry, at) => {
      const above = games[at - 1];
      if (beginsBlock(entry, above, field)) last = '';
      if (!entry[field]) return void (last && gaps.set(entry, last));
      if (last === entry[field] && above?.[field] && (field !== 'date' || above.round === entry.round)) repeats++;
      [last, given] = [entry[field], given + 1];
    });
    if (!column || gaps.size === 0 || repeats > 0) continue;
    // A game of another day, in no round, may well be outside the event.
    const strays =
      field === 'event' &&
      games.some((entry, at) => gaps.has(entry) && !entry.round && entry.date && entry.date !== games[at - 1]?.date);
    const otherwise = gaps.size >= Math.max(given, 2) && games[0]?.[field] && !strays ? 'yes' : 'no';
    const params = { column: column.letter, heading: column.heading };
    if (
      notes.ask({
        id: `fill-down:${field}`,
        code: 'fill-down',
        params: brief(params),
        choices: YES_OR_NO,
        otherwise,
      }) !== 'yes'
    )
      continue;
    for (const [entry, value] of gaps) entry[field] = value;
    notes.report(problem('filled-down', params));
  }
}
