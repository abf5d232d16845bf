import { congress } from '@scorebook/congress';
import type { EventStore, Projection } from '@scorebook/event-store';
import { TransitionReader } from '@scorebook/server-kernel';
import { CongressEntity } from './congress.entity';

export const CONGRESSES = 'congresses';

export function congressesProjection(store: EventStore): Projection {
  const reader = new TransitionReader(store, congress);
  return {
    name: CONGRESSES,
    version: 1,
    tables: ['congresses'],
    async apply(events, tx) {
      const rows = tx.repository(CongressEntity);
      for (const { after } of await reader.transitions(events, tx)) {
        const { id, lastDay, dissolved } = after;
        await (dissolved ? rows.delete({ id }) : rows.upsert({ id, lastDay }, ['id']));
      }
    },
  };
}
