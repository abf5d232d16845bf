import { guardOf } from '@scorebook/dice';
import { SEATS, type Seat } from '@scorebook/games-core';
import type { Roll } from './check-dice';

export const PROTECTIONS = ['both', 'ahead', 'missing', 'one', 'seeds', 'again'] as const;

export interface Protection {
  readonly kind: (typeof PROTECTIONS)[number];
  /** Whose part was missing or given ahead; for `one`, who gave the only part. */
  readonly seats: readonly Seat[];
}

function protectionOf({ made }: Roll): Protection {
  const [missing = [], ahead = [], given = []] = ['missing', 'ahead', 'given'].map((guard) =>
    SEATS.filter((seat) => guardOf(made, seat) === guard),
  );
  if (missing.length > 0) return { kind: 'missing', seats: missing };
  if (ahead.length > 0) return { kind: 'ahead', seats: ahead };
  return { kind: given.length === 2 ? 'both' : given.length === 1 ? 'one' : 'seeds', seats: given };
}

/** The weakest point of each roll. One that came again after a takeback was known to everybody. */
export function protectionsOf(rolls: readonly Roll[]): Protection[] {
  let next = 0;
  return rolls.map((roll) => {
    const again = roll.n < next;
    next = Math.max(next, roll.n + 1);
    return again ? { kind: 'again', seats: [] } : protectionOf(roll);
  });
}
