import { FileDates, type DateReading } from './file-dates';

/**
 * The tags that say when a game was played, the best first. In PGN and PDN `EventDate` is only the event's first day,
 * but backgammon's programs write the match's own day in it.
 */
export function writtenDatesOfPlay(tags: Readonly<Record<string, string>>, kind?: string): string[] {
  const wanted = kind === 'backgammon' ? ['eventdate', 'date'] : ['date', 'utcdate'];
  const names = Object.keys(tags);
  return wanted.flatMap((each) => tags[names.find((name) => name.toLowerCase() === each) ?? ''] ?? []);
}

/** The first of a game's written dates, unless a later one says the same more precisely. */
export function dateOfPlay(written: readonly string[], dates = new FileDates(written)): DateReading & { text: string } {
  const [first = { ...dates.read(''), text: '' }, ...others] = written.map((text) => ({ ...dates.read(text), text }));
  const known = first.date ?? '';
  return others.find(({ date }) => date !== null && date.length > known.length && date.startsWith(known)) ?? first;
}
