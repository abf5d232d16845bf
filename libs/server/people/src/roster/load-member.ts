import { isMemberId, isOnRoster, member, type MemberState } from '@scorebook/domain';
import type { UnitOfWork } from '@scorebook/server-kernel';
import { peopleRefusal } from '../refusals';

export async function loadMember(unit: UnitOfWork, id: string): Promise<MemberState> {
  const state = await unit.load(member, id);
  if (!state || !isOnRoster(state)) throw peopleRefusal('member-not-found');
  return state;
}

/** Reading the actor's own stream too means that two admins cannot remove each other at the same moment. */
export async function loadAsAdmin(unit: UnitOfWork, id: string): Promise<MemberState> {
  const acting = isMemberId(unit.actor.id) ? await loadMember(unit, unit.actor.id) : unit.actor;
  if (acting.role !== 'admin') throw peopleRefusal('role-needed', { role: 'admin' });
  return loadMember(unit, id);
}
