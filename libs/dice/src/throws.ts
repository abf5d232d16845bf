import type { BySeat, Chance, Seat } from '@scorebook/games-core';
import { hasChains, type Links, type Throw } from './links';

/** How a player guarded a roll: by a link given after it was asked for, by one given ahead, not this time, or never. */
export type Guard = 'given' | 'ahead' | 'missing' | 'none';

export function linksOf(made: Throw | null): BySeat<string> {
  return [made?.parts[0]?.link ?? '', made?.parts[1]?.link ?? ''];
}

export function guardOf(made: Throw | null, seat: Seat): Guard {
  const part = made?.parts[seat];
  if (part) return part.ahead ? 'ahead' : 'given';
  return made?.without.includes(seat) ? 'missing' : 'none';
}

/** Tries a decision with stand-in dice, to see whether it makes a roll, which then needs links. */
export function needsThrow(links: Links, decide: (chance: Chance) => unknown): boolean {
  let needs = false;
  const dice: Chance['dice'] = () => {
    needs = true;
    return [2, 1];
  };
  if (hasChains(links)) decide({ dice, lot: () => 0 });
  return needs;
}
