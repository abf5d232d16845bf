import { isMemberId, isOnRoster, member, type MemberState } from '@scorebook/domain';
import type { Change } from '../platform/change';
import { refusal } from '../platform/refusals';

export async function loadMember(change: Change, id: string): Promise<MemberState> {
  const state = await change.load(member, id);
  if (!state || !isOnRoster(state)) throw refusal('member-not-found');
  return state;
}

/** Reading the actor's own stream too means that two admins cannot remove each other at the same moment. */
export async function loadAsAdmin(change: Change, id: string): Promise<MemberState> {
  const acting = isMemberId(change.actor.id) ? await loadMember(change, change.actor.id) : change.actor;
  if (acting.role !== 'admin') throw refusal('role-needed', { role: 'admin' });
  return loadMember(change, id);
}
