import { belongsTo, holds, member, streamOf, type Actor } from '@scorebook/domain';
import type { StoredEvent } from '@scorebook/event-store';

type Addressed = Pick<StoredEvent, 'stream' | 'type'>;

/** These change public names and tables, and hold ids or nothing. */
const PUBLIC_MEMBER_EVENTS = [
  'member.joined',
  'member.renamed',
  'member.details-changed',
  'member.role-changed',
  'member.merged',
  'member.absorbed',
  'member.erased',
];

/** `anyone`, `arbiters`, or the stream of the one member who may see it besides the admins. */
export function audienceOf({ stream, type }: Addressed): string {
  if (type === 'tournament.round-drafted') return 'arbiters';
  return belongsTo(member, stream) && !PUBLIC_MEMBER_EVENTS.includes(type) ? stream : 'anyone';
}

/** Null for an admin, who is in all of them. */
export function audiencesOf(viewer: Actor | null): string[] | null {
  if (!viewer) return ['anyone'];
  if (holds(viewer, 'admin')) return null;
  return ['anyone', streamOf(member, viewer.id), ...(holds(viewer, 'arbiter') ? ['arbiters'] : [])];
}

export function visibleTo(viewer: Actor | null, event: Addressed): boolean {
  return audiencesOf(viewer)?.includes(audienceOf(event)) ?? true;
}
