import { similarityOf } from './similarity';
import type { MatchDescription, StoredGame } from './match-description';

export interface Counterpart<Stored> {
  readonly stored: Stored;
  readonly sure: boolean;
}

const OPENING_MOVES = 6;

export function pairKey({ players }: Pick<MatchDescription, 'players'>): string {
  return players.toSorted().join(' ');
}

function labelKey({ kind, variant, players, playedOn, event, round, time, link }: MatchDescription): string {
  return JSON.stringify([kind, variant, players, playedOn, event, round, time, link]);
}

function exactKey(game: MatchDescription): string {
  return JSON.stringify([labelKey(game), game.moves, game.unread, game.result?.winner, game.result?.forfeit]);
}

function openingOf({ moves }: MatchDescription): string | null {
  const words = moves.split(' ', OPENING_MOVES + 1);
  return words.length > OPENING_MOVES ? words.slice(0, OPENING_MOVES).join(' ') : null;
}

export function groupedBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * For each game that a file gives again, the index of its first version. Equal bare results are two games, since people
 * do win twice in an evening.
 */
export function repeatsIn(games: readonly MatchDescription[]): Map<number, number> {
  const repeats = new Map<number, number>();
  const numbered = games
    .map((game, index) => ({ ...game, index }))
    .filter(({ moves, unread }) => moves + unread !== '');
  for (const group of groupedBy(numbered, labelKey).values()) {
    const written = (game: MatchDescription): string => game.moves + game.unread;
    // In this order, a shorter version stands just before a longer one.
    group.sort((a, b) => (written(a) < written(b) ? -1 : Number(written(a) > written(b))));
    let versions: typeof group = [];
    group.forEach((game, at) => {
      versions.push(game);
      const next = group[at + 1];
      const goesOn = game.result === null || game.time !== null || game.link !== null;
      if (next && (written(next) === written(game) || (goesOn && written(next).startsWith(written(game))))) return;
      const first = versions.reduce((least, { index }) => Math.min(least, index), Infinity);
      for (const { index } of versions) if (index !== first) repeats.set(index, first);
      versions = [];
    });
  }
  return repeats;
}

/** Finds, for each game of one pair of players, the stored game that is the same. No stored game is used twice. */
export function pairUp<Stored extends StoredGame>(
  games: readonly MatchDescription[],
  stored: readonly Stored[],
): (Counterpart<Stored> | null)[] {
  const found: (Counterpart<Stored> | null)[] = games.map(() => null);
  const taken = new Set<StoredGame>();
  const exact = groupedBy(stored.toReversed(), exactKey);
  games.forEach((game, index) => {
    const twin = exact.get(exactKey(game))?.pop();
    if (twin) found[index] = { stored: twin, sure: true };
    if (twin) taken.add(twin);
  });

  const left = stored.filter((each) => !taken.has(each));
  const byOpening = groupedBy(left, (each) => (each.fixture ? '' : (openingOf(each) ?? '')));
  const offers = games.flatMap((game, index) => {
    const opening = openingOf(game);
    const candidates = opening === null ? left : [...(byOpening.get('') ?? []), ...(byOpening.get(opening) ?? [])];
    return (found[index] ? [] : candidates).flatMap((each) => {
      const similarity = similarityOf(game, each);
      return similarity ? { index, stored: each, ...similarity } : [];
    });
  });
  offers.sort((a, b) => Number(b.sure) - Number(a.sure) || b.weight - a.weight);
  for (const { index, stored: each, sure } of offers) {
    if (found[index] || taken.has(each)) continue;
    found[index] = { stored: each, sure };
    taken.add(each);
  }
  return found;
}
