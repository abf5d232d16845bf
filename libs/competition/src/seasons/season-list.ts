import { ranked } from '../ranking';
import { pointsForPlace, type SeasonRules } from './season-points';

export interface Placing {
  readonly player: string;
  readonly place: number;
  /** How many hold this place, the player included. */
  readonly sharedBy: number;
}

export interface SeasonEvening {
  readonly tournament: string;
  readonly placings: readonly Placing[];
}

export interface SeasonResult extends Omit<Placing, 'player'> {
  readonly tournament: string;
  /** The id in the tournament, where it was a record that has been merged since. */
  readonly enteredAs?: string;
  readonly points: number;
  readonly counted: boolean;
}

export interface SeasonRow {
  readonly player: string;
  /** Null with too few appearances. */
  readonly rank: number | null;
  readonly total: number;
  readonly results: readonly SeasonResult[];
}

type Earned = Omit<SeasonResult, 'counted'>;

/** Of equal results the earlier counts. */
export function bestOf<Result extends Earned>(results: readonly Result[], best: number | null): Result[] {
  return results.toSorted((a, b) => b.points - a.points).slice(0, best ?? undefined);
}

export function sumOf(results: readonly Earned[]): number {
  return results.reduce((sum, { points }) => sum + points, 0);
}

/**
 * The ranked players first. `listedAs` gives the id under which an entrant is listed, or null for one who is not on
 * this list and only takes up a place.
 */
export function seasonList(
  rules: SeasonRules,
  evenings: readonly SeasonEvening[],
  listedAs: (entrant: string) => string | null = (entrant) => entrant,
): SeasonRow[] {
  const earned = new Map<string, Earned[]>();
  for (const { tournament, placings } of evenings) {
    for (const { player: entrant, place, sharedBy } of placings.toSorted((a, b) => a.place - b.place)) {
      const player = listedAs(entrant);
      if (player === null) continue;
      const own = earned.get(player) ?? [];
      // Two records of one person make one appearance, at the better place.
      if (own.at(-1)?.tournament === tournament) continue;
      const points = pointsForPlace(rules, place, sharedBy);
      own.push({ tournament, place, sharedBy, points, ...(entrant !== player && { enteredAs: entrant }) });
      earned.set(player, own);
    }
  }
  const rows = [...earned].map(([player, own]) => {
    const counted = new Set(bestOf(own, rules.best));
    const results = own.map((result) => ({ ...result, counted: counted.has(result) }));
    return { player, rank: null, total: sumOf([...counted]), results };
  });
  const byTotal = (a: { total: number }, b: { total: number }): number => b.total - a.total;
  const qualifies = ({ results }: SeasonRow): boolean => results.length >= rules.minimum;
  return [
    ...ranked<Omit<SeasonRow, 'rank'>>(rows.filter(qualifies), byTotal),
    ...rows.filter((row) => !qualifies(row)).sort(byTotal),
  ];
}
