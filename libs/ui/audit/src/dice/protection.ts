import { guardOf } from '@scorebook/dice';
import { SEATS, type Seat } from '@scorebook/games-core';
import type { Roll } from './check-dice';

export const PROTECTIONS = ['both', 'ahead', 'missing', 'one', 'seeds'] as const;

export interface Protection {
  readonly kind: (typeof PROTECTIONS)[number];
  /** Whose part was missing or given ahead; for `one`, who gave the only part. */
  readonly seats: readonly Seat[];
}

/** Goes by the roll's weakest point. */
export function protectionOf({ made }: Roll): Protection {
  const [missing = [], ahead = [], given = []] = ['missing', 'ahead', 'given'].map((guard) =>
    SEATS.filter((seat) => guardOf(made, seat) === guard),
  );
  if (missing.length > 0) return { kind: 'missing', seats: missing };
  if (ahead.length > 0) return { kind: 'ahead', seats: ahead };
  return { kind: given.length === 2 ? 'both' : given.length === 1 ? 'one' : 'seeds', seats: given };
}
