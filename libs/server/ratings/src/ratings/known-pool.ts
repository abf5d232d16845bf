import { chooseGame, type Pool } from '@scorebook/domain';
import { poolKey } from '@scorebook/ratings';
import { accepted } from '@scorebook/server-kernel';

/** Refuses a game or variant that does not exist. */
export function knownPool(pool: Pool): string {
  const { settings } = accepted(chooseGame({ ...pool, length: 1 }));
  return poolKey({ kind: pool.kind, variant: settings.variant });
}
