import type { BySeat, Chance, Seat } from '@scorebook/games-core';
import { hasChains, type Links, type Throw } from './links';

/** Newest first, and linked so that a new throw shares all the earlier ones. */
export interface ThrowList {
  readonly made: Throw;
  readonly earlier: ThrowList | null;
}

/** How a player guarded a roll: by a link given after it was asked for, by one given ahead, not this time, or never. */
export type Guard = 'given' | 'ahead' | 'missing' | 'none';

/** Null for a roll on the seeds alone. After a takeback a roll finds its first throw again, and so comes out the same. */
export function throwOf(throws: ThrowList | null, n: number): Throw | null {
  let list = throws;
  while (list && list.made.from > n) list = list.earlier;
  return list?.made ?? null;
}

export function linksOf(made: Throw | null): BySeat<string> {
  return [made?.parts[0]?.link ?? '', made?.parts[1]?.link ?? ''];
}

export function guardOf(made: Throw | null, seat: Seat): Guard {
  const part = made?.parts[seat];
  if (part) return part.ahead ? 'ahead' : 'given';
  return made?.without.includes(seat) ? 'missing' : 'none';
}

/** Tries a decision with stand-in dice, to see whether it makes a roll that has no links yet. */
export function needsThrow(links: Links, decide: (chance: Chance) => unknown): boolean {
  let needs = false;
  const dice: Chance['dice'] = (n) => {
    needs ||= n >= links.next;
    return [2, 1];
  };
  if (hasChains(links)) decide({ dice, lot: () => 0 });
  return needs;
}
