import { maximumMatching, perfectMatching, type Pair } from './maximum-matching';

type Allowed<T> = (a: T, b: T) => boolean;

/** Of an odd number of items: those without which all the others can be matched. */
export function spareItems<T>(items: readonly T[], allowed: Allowed<T>): Set<T> {
  const { pairs, oddGroups } = maximumMatching(items, allowed);
  return new Set(2 * pairs.length + 1 === items.length ? oddGroups.flat() : []);
}

function matesIn<T>(pairs: readonly Pair<T>[]): Map<T, T> {
  return new Map(
    pairs.flatMap(([a, b]): Pair<T>[] => [
      [a, b],
      [b, a],
    ]),
  );
}

/**
 * The first item takes the nearest after it that leaves the rest a matching, and so on. That is what backtracking would
 * find, but a matching of the rest is always at hand, so no choice is ever taken back. Null if there is none.
 */
export function matchTopDown<T>(items: readonly T[], allowed: Allowed<T>): Pair<T>[] | null {
  const first = perfectMatching(items, allowed);
  if (!first) return null;
  let mates = matesIn(first);
  const waiting = [...items];
  const pairs: Pair<T>[] = [];
  for (let top = waiting.shift(); top !== undefined; top = waiting.shift()) {
    const higher = top;
    const restWithout = (item: T | undefined): readonly Pair<T>[] | null =>
      perfectMatching(
        waiting.filter((other) => other !== item),
        allowed,
      );
    let partner = waiting.find((item) => allowed(higher, item));
    if (partner !== mates.get(higher)) {
      let rest = restWithout(partner);
      if (!rest) {
        const spare = spareItems(waiting, allowed);
        partner = waiting.find((item) => spare.has(item) && allowed(higher, item));
        rest = restWithout(partner);
      }
      mates = matesIn(rest ?? []);
    }
    if (partner === undefined) throw new Error('A perfect matching has left an item without a partner');
    waiting.splice(waiting.indexOf(partner), 1);
    pairs.push([higher, partner]);
  }
  return pairs;
}
