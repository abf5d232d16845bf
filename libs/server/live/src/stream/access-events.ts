import { belongsTo, member, type Actor } from '@scorebook/domain';
import type { StoredEvent } from '@scorebook/event-store';

/** After these, whoever listens must still be allowed to. */
const ACCESS_EVENTS = [
  'club.settings-changed',
  'member.access-revoked',
  'member.signed-out-everywhere',
  'member.password-set',
  'member.role-changed',
  'member.merged',
  'member.erased',
];

export function isAccessEvent({ type }: StoredEvent): boolean {
  return ACCESS_EVENTS.includes(type);
}

export function touchesAccessOf(viewer: Actor | null, event: StoredEvent): boolean {
  return isAccessEvent(event) && (!belongsTo(member, event.stream) || event.stream === `member:${viewer?.id}`);
}
