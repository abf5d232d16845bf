import { FileDates, type DateReading } from './file-dates';
import { plainDay } from './spelling';

/**
 * The tags that say when a game was played, the best first. In PGN and PDN `EventDate` is only the event's first day,
 * but backgammon's programs write the match's own day in it.
 */
export function writtenDatesOfPlay(tags: Readonly<Record<string, string>>, kind?: string): string[] {
  const wanted = kind === 'backgammon' ? ['eventdate', 'date'] : ['date', 'utcdate'];
  const names = Object.keys(tags);
  const dates: string[] = [];
  for (const each of wanted) {
    const name = names.find((name) => name.length === each.length && name.toLowerCase() === each);
    if (name !== undefined) dates.push(tags[name] ?? '');
  }
  return dates;
}

/** The first of a game's written dates, unless a later one says the same more precisely. */
export function dateOfPlay(written: readonly string[], fileDates?: FileDates): DateReading & { text: string } {
  const text = written[0] ?? '';
  const day = fileDates ? null : plainDay(text);
  if (day) return { date: day, problem: null, candidates: [day], text };

  const dates = fileDates ?? new FileDates(written);
  const [first = { ...dates.read(''), text: '' }, ...others] = written.map((text) => ({ ...dates.read(text), text }));
  const known = first.date ?? '';
  return others.find(({ date }) => date !== null && date.length > known.length && date.startsWith(known)) ?? first;
}
