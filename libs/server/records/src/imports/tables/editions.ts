import { dayNumber } from '@scorebook/calendar';
import { groupedBy, type MatchDescription } from '@scorebook/records';

type Game = Pick<MatchDescription, 'playedOn' | 'round'> & { readonly people: readonly string[] };

interface Day<Item> {
  readonly date: string;
  readonly number: number;
  readonly games: readonly Item[];
}

/** A summer break is longer, and a break within a season is shorter. */
const BREAK_DAYS = 100;
/** The longest break within one edition, if its round numbers continue or its name has a year. */
const LONGEST_BREAK_DAYS = 240;
const SHORTEST_BREAK_DAYS = 45;
const YEAR_DAYS = 364;

function roundOf({ round }: Game): number {
  return Number(/^\d+/.exec(round ?? '')?.[0] ?? Infinity);
}

/** Cuts where there is a long break, or where players begin again with the first round. */
function atBreaks<Item extends Game>(days: readonly Day<Item>[], namesYear: boolean): Day<Item>[][] {
  const runs: Day<Item>[][] = [];
  let [lowest, highest, starters] = [Infinity, -Infinity, new Set<string>()];
  for (const day of days) {
    const gap = day.number - (runs.at(-1)?.at(-1)?.number ?? -Infinity);
    const opening = day.games.filter((game) => roundOf(game) <= lowest);
    const again = highest > lowest && opening.some(({ people }) => people.some((person) => starters.has(person)));
    const goesOn = namesYear || (opening.length === 0 && lowest < Infinity);
    if (again || gap > (goesOn ? LONGEST_BREAK_DAYS : BREAK_DAYS)) {
      runs.push([]);
      [lowest, highest, starters] = [Infinity, -Infinity, new Set()];
    }
    runs.at(-1)?.push(day);
    for (const round of day.games.map(roundOf).filter(Number.isFinite))
      [lowest, highest] = [Math.min(lowest, round), Math.max(highest, round)];
    for (const game of day.games) if (roundOf(game) === lowest) game.people.forEach((person) => starters.add(person));
  }
  return runs;
}

/** A run of more than a year is split at its longest break or, if it has no long one, at New Year. */
function byYears<Item>(run: readonly Day<Item>[]): Day<Item>[][] {
  const parts: Day<Item>[][] = [];
  for (let start = 0; start < run.length;) {
    const [first, ...later] = run.slice(start, start + YEAR_DAYS + 1) as [Day<Item>, ...Day<Item>[]];
    const beyond = later.findIndex(({ number }) => number - first.number >= YEAR_DAYS);
    const gaps = later.slice(0, beyond + 1).map(({ number }, at) => number - (later[at - 1] ?? first).number);
    const widest = Math.max(0, ...gaps);
    const newYear = later.findIndex(({ date }) => !date.startsWith(first.date.slice(0, 4)));
    const cut = widest >= SHORTEST_BREAK_DAYS ? gaps.indexOf(widest) : newYear;
    const size = 1 + (beyond < 0 || cut < 0 ? later.length : cut);
    parts.push(run.slice(start, (start += size)));
  }
  return parts;
}

/**
 * Splits the games that share an event name into its editions, such as one a year. Each keeps the order of the file.
 */
export function editionsOf<Item extends Game>(name: string, games: readonly Item[]): Item[][] {
  const dated = games.filter(({ playedOn }) => (playedOn?.length ?? 0) > 4);
  const days = [...groupedBy(dated, ({ playedOn }) => playedOn ?? '')]
    .map(([date, own]) => ({ date, number: dayNumber(date), games: own }))
    .sort((a, b) => a.number - b.number);
  const namesYear = /(?:19|20)\d\d/.test(name);
  const runs = atBreaks(days, namesYear).flatMap((run) => (namesYear ? [run] : byYears(run)));
  const editions = new Map<string, string>();
  for (const [index, run] of runs.entries())
    for (const { date } of run) {
      editions.set(date, `#${index}`);
      if (!editions.has(date.slice(0, 4))) editions.set(date.slice(0, 4), `#${index}`);
    }
  const editionOf = ({ playedOn }: Game): string | null =>
    playedOn && (editions.get(playedOn) ?? (namesYear ? '#0' : playedOn));
  // A row without a date belongs with the row above it.
  let last = games.map(editionOf).find(Boolean) ?? '';
  return [...groupedBy(games, (game) => (last = editionOf(game) ?? last)).values()];
}
