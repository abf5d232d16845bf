import { idOf, isOnRoster, member } from '@scorebook/domain';
import type { EventStore, Projection, Sql, StoredEvent } from '@scorebook/event-store';
import { TransitionReader } from '@scorebook/server-kernel';
import { AliasEntity } from '../entities/alias.entity';
import { MemberEntity } from '../entities/member.entity';

export const MEMBERS = 'members';

/** The duplicate's own aliases move to the survivor too, so one look-up always reaches the survivor. */
async function addAlias(tx: Sql, { stream, data }: StoredEvent): Promise<void> {
  const [{ duplicate }, survivor] = [data as { duplicate: string }, idOf(stream)];
  await tx.repository(AliasEntity).update({ member: duplicate }, { member: survivor });
  await tx.repository(AliasEntity).insert({ id: duplicate, member: survivor });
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
      const members = tx.repository(MemberEntity);
      await members.insertMany(rows, 'replace');
      for (const { after } of transitions) if (!isOnRoster(after)) await members.delete({ id: after.id });
      for (const event of events) if (event.type === 'member.absorbed') await addAlias(tx, event);
    },
  };
}
