import { fileImport } from '@scorebook/domain';
import type { EventStore, Projection } from '@scorebook/event-store';
import { TransitionReader } from '@scorebook/server-kernel';

export const IMPORTS = 'imports';

export function importsProjection(store: EventStore): Projection {
  const reader = new TransitionReader(store, fileImport);
  return {
    name: IMPORTS,
    version: 1,
    tables: ['imports'],
    async apply(events, tx) {
      for (const { after, firstPosition } of await reader.transitions(events, tx))
        await tx.query(`INSERT INTO imports VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET state = $3`, [
          after.id,
          firstPosition,
          JSON.stringify(after),
        ]);
    },
  };
}
