import { idOf, isOnRoster, member } from '@scorebook/domain';
import type { EventStore, Projection, Sql, StoredEvent } from '@scorebook/event-store';
import { TransitionReader } from '@scorebook/server-kernel';

export const MEMBERS = 'members';

/** Kept flat: what the duplicate had absorbed moves on with it, so one look-up always reaches the survivor. */
async function addAlias(tx: Sql, { stream, data }: StoredEvent): Promise<void> {
  const parameters = [(data as { duplicate: string }).duplicate, idOf(stream)];
  await tx.query(`UPDATE aliases SET member = $2 WHERE member = $1`, parameters);
  await tx.query(`INSERT INTO aliases (id, member) VALUES ($1, $2)`, parameters);
}

export function membersProjection(store: EventStore): Projection {
  const reader = new TransitionReader(store, member);
  return {
    name: MEMBERS,
    version: 2,
    tables: ['members', 'aliases'],
    async apply(events, tx) {
      const transitions = await reader.transitions(events, tx);
      if (transitions.length === 0) return;
      const rows = transitions
        .filter(({ after }) => isOnRoster(after))
        .map(({ after: { id, role }, firstPosition }) => ({ id, role, position: firstPosition }));
      await tx.query(
        `INSERT INTO members SELECT * FROM json_populate_recordset(NULL::members, $1)
         ON CONFLICT (id) DO UPDATE SET role = excluded.role`,
        [JSON.stringify(rows)],
      );
      for (const { after } of transitions)
        if (!isOnRoster(after)) await tx.query(`DELETE FROM members WHERE id = $1`, [after.id]);
      for (const event of events) if (event.type === 'member.absorbed') await addAlias(tx, event);
    },
  };
}
