import { levelOf } from '@scorebook/games-core';

export const ROLES = ['player', 'arbiter', 'admin'] as const;

export type Role = (typeof ROLES)[number];

/** Whoever gives a command: a member, the admin token or the system. */
export interface Actor {
  readonly id: string;
  readonly role: Role;
}

export const SYSTEM: Actor = { id: 'system', role: 'admin' };
export const ADMIN_TOKEN: Actor = { id: 'admin-token', role: 'admin' };

const TEAM_PREFIX = 'team-';
const GUEST_PREFIX = 'guest-';

export function holds(actor: Actor, role: Role): boolean {
  return ROLES.indexOf(actor.role) >= ROLES.indexOf(role);
}

/** A guest plays in matches, but has no sign-in, no place in the tables, and no stream until erased. */
export function guestId(randomId: string): string {
  return GUEST_PREFIX + randomId;
}

export function teamId(randomId: string): string {
  return TEAM_PREFIX + randomId;
}

export function isTeamId(id: string): boolean {
  return id.startsWith(TEAM_PREFIX);
}

export function isMemberId(id: string): boolean {
  return !id.startsWith(GUEST_PREFIX) && !isTeamId(id) && !levelOf(id) && id !== SYSTEM.id && id !== ADMIN_TOKEN.id;
}
