import { fileImport } from '@scorebook/domain';
import type { EventStore, Projection } from '@scorebook/event-store';
import { StreamFolder } from '../platform/stream-folder';

export const IMPORTS = 'imports';

export function importsProjection(store: EventStore): Projection {
  const folder = new StreamFolder(store, fileImport);
  return {
    name: IMPORTS,
    version: 1,
    tables: ['imports'],
    async apply(events, tx) {
      for (const { after, firstPosition } of await folder.transitions(events, tx))
        await tx.query(`INSERT INTO imports VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET state = $3`, [
          after.id,
          firstPosition,
          JSON.stringify(after),
        ]);
    },
  };
}
