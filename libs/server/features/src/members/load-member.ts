import { member, type MemberState } from '@scorebook/domain';
import type { Change } from '../platform/change';
import { refusal } from '../platform/refusals';

export async function loadMember(change: Change, id: string): Promise<MemberState> {
  const state = await change.load(member, id);
  if (!state || state.erased) throw refusal('member-not-found');
  return state;
}
