import { pointsFor, type Crosstable, type RoundEntry, type Scoring } from '../crosstable';
import { sumOf } from './arithmetic';
import type { Term } from './model';

/** A round whose result is known. */
export interface RoundResult {
  readonly round: number;
  readonly entry: RoundEntry;
  readonly opponent: Scorecard | undefined;
  readonly points: number;
}

export interface Scorecard {
  readonly id: string;
  readonly rating: number | null;
  readonly results: readonly RoundResult[];
  readonly points: number;
  /** What the player is worth to opponents (C.07, Art. 16). */
  readonly adjusted: number;
}

/** A crosstable prepared for tie-breaks. */
export interface Scorecards {
  readonly table: Crosstable;
  readonly swiss: boolean;
  /** So far, whatever is planned. */
  readonly rounds: number;
  readonly allRated: boolean;
  readonly byPlayer: ReadonlyMap<string, Scorecard>;
}

const MISSED: RoundEntry = { type: 'bye', bye: 'zero' };

function isRequestedBye(entry: RoundEntry): boolean {
  return entry.type === 'bye' && (entry.bye === 'half' || entry.bye === 'zero');
}

/** A round that the player missed of his or her own accord. */
export function isVoluntary(entry: RoundEntry): boolean {
  return isRequestedBye(entry) || (entry.type === 'forfeit' && entry.outcome === 'loss');
}

/** A requested bye counts as a draw when the player was never available again. */
function adjustedScore(rounds: readonly RoundEntry[], scoring: Scoring): number {
  const lastAvailable = rounds.findLastIndex((entry) => !isVoluntary(entry));
  return sumOf(
    rounds.map((entry, index) =>
      index > lastAvailable && isRequestedBye(entry) ? scoring.draw : pointsFor(entry, scoring),
    ),
  );
}

export function scorecardsOf(table: Crosstable): Scorecards {
  const { players, scoring } = table;
  const swiss = table.system === 'swiss';
  const byPlayer = new Map<string, Scorecard & { results: RoundResult[] }>();
  for (const { id, rating, rounds } of players) {
    const points = sumOf(rounds.map((entry) => pointsFor(entry, scoring)));
    const adjusted = swiss
      ? adjustedScore(
          rounds.map((entry) => entry ?? MISSED),
          scoring,
        )
      : points;
    byPlayer.set(id, { id, rating, points, adjusted, results: [] });
  }
  for (const { id, rounds } of players) {
    rounds.forEach((given, index) => {
      const entry = given ?? (swiss ? MISSED : null);
      if (entry === null || (entry.type === 'game' && entry.outcome === null)) return;
      const opponent = entry.type === 'bye' ? undefined : byPlayer.get(entry.opponent);
      byPlayer.get(id)?.results.push({ round: index + 1, entry, opponent, points: pointsFor(entry, scoring) });
    });
  }
  const allRated = players.every(({ rating }) => rating !== null);
  return { table, swiss, rounds: players[0]?.rounds.length ?? 0, allRated, byPlayer };
}

export type Meeting = RoundResult & { readonly opponent: Scorecard };

/** Games and forfeits. */
export function meetingsOf({ results }: Scorecard): Meeting[] {
  return results.filter((result): result is Meeting => result.opponent !== undefined);
}

export function playedGamesOf(card: Scorecard): Meeting[] {
  return meetingsOf(card).filter(({ entry }) => entry.type === 'game');
}

export function termOf({ round, opponent, entry }: RoundResult, value: number): Term {
  const term = { round, opponent: opponent?.id ?? null, value };
  return entry.type === 'game' ? term : { ...term, note: entry.type };
}

/** Works a value out once for each of the objects that it is asked about. */
export function remembered<Key extends object, Value>(): (key: Key, calculate: () => Value) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, calculate) => {
    const value = known.get(key) ?? calculate();
    known.set(key, value);
    return value;
  };
}
