import { bestOf, sumOf, type SeasonResult, type SeasonRow } from './season-list';

/** The most players that are followed, since a chart cannot usefully show more lines. */
const MOST_FOLLOWED = 100;

interface Progress {
  readonly results: SeasonResult[];
  /** Below any real total, until the first appearance. */
  total: number;
}

/**
 * The leaders' places after each tournament, null before their first. They are among those whom the list ranks, so
 * that the last step is the list itself; or among all, while nobody has appeared often enough.
 */
export function placesByEvening(
  best: number | null,
  tournaments: readonly string[],
  rows: readonly SeasonRow[],
): Map<string, (number | null)[]> {
  const field = rows.some(({ rank }) => rank !== null) ? rows.filter(({ rank }) => rank !== null) : rows;
  const earned = new Map(tournaments.map((id): [string, [Progress, SeasonResult][]] => [id, []]));
  const players = field.map(({ player, results }) => {
    const progress: Progress = { results: [], total: -1 };
    for (const result of results) earned.get(result.tournament)?.push([progress, result]);
    return { player, progress, places: [] as (number | null)[] };
  });
  const followed = players.slice(0, MOST_FOLLOWED);

  for (const evening of earned.values()) {
    for (const [progress, result] of evening) {
      progress.results.push(result);
      progress.total = sumOf(bestOf(progress.results, best));
    }
    const totals = Float64Array.from(players.map(({ progress }) => progress.total))
      .sort()
      .reverse();
    for (const { progress, places } of followed)
      places.push(progress.total < 0 ? null : totals.indexOf(progress.total) + 1);
  }
  return new Map(followed.map(({ player, places }) => [player, places]));
}
