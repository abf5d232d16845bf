import { member } from '@scorebook/domain';
import type { EventStore, Projection } from '@scorebook/event-store';
import { StreamFolder } from '../platform/stream-folder';

export const MEMBERS = 'members';

export function membersProjection(store: EventStore): Projection {
  const folder = new StreamFolder(store, member);
  return {
    name: MEMBERS,
    version: 1,
    tables: ['members'],
    async apply(events, tx) {
      for (const { after, firstPosition } of await folder.transitions(events, tx)) {
        if (after.erased) await tx.query(`DELETE FROM members WHERE id = $1`, [after.id]);
        else
          await tx.query(
            `INSERT INTO members (id, role, position) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET role = $2`,
            [after.id, after.role, firstPosition],
          );
      }
    },
  };
}
