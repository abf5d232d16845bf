import type { EventStore, Projection } from '@scorebook/event-store';
import { fileImport } from '@scorebook/records';
import { TransitionReader } from '@scorebook/server-kernel';
import { ImportEntity } from './import.entity';

export const IMPORTS = 'imports';

export function importsProjection(store: EventStore): Projection {
  const reader = new TransitionReader(store, fileImport);
  return {
    name: IMPORTS,
    version: 1,
    tables: ['imports'],
    async apply(events, tx) {
      for (const { after, firstPosition } of await reader.transitions(events, tx))
        await tx.repository(ImportEntity).upsert({ id: after.id, position: firstPosition, state: after }, ['id']);
    },
  };
}
