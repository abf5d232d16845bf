import { ok, type Result } from '@scorebook/games-core';
import { begunState, idOf, type Aggregate, type DomainEvent } from '../aggregate';
import { refuse } from '../refusals';
import { isMemberId, type Actor, type Role } from './actor';

type Nothing = Record<string, never>;

export type MemberEvent =
  | DomainEvent<'member.joined' | 'member.role-changed', { readonly role: Role }>
  | DomainEvent<'member.absorbed', { readonly duplicate: string }>
  | DomainEvent<'member.merged', { readonly into: string }>
  | DomainEvent<
      | 'member.renamed'
      | 'member.details-changed'
      | 'member.password-set'
      | 'member.link-issued'
      | 'member.signed-out-everywhere'
      | 'member.access-revoked'
      | 'member.erased',
      Nothing
    >;

export interface MemberState {
  readonly id: string;
  readonly role: Role;
  readonly erased: boolean;
  /** The member that this record turned out to be a duplicate of. */
  readonly mergedInto: string | null;
  /**
   * Who has issued this member a sign-in since all were last revoked. They could have kept it, or set a password with
   * it.
   */
  readonly letInBy: readonly string[];
}

export const member: Aggregate<MemberState, MemberEvent> = {
  category: 'member',
  evolve(state, event, stamp) {
    if (event.type === 'member.joined')
      return { id: idOf(stamp.stream), role: event.data.role, erased: false, mergedInto: null, letInBy: [] };
    // A guest's stream has no other event, so there is no earlier state.
    if (event.type === 'member.erased' && !isMemberId(idOf(stamp.stream)))
      return { id: idOf(stamp.stream), role: 'player', erased: true, mergedInto: null, letInBy: [] };
    const current = begunState(state, stamp);
    if (event.type === 'member.role-changed') return { ...current, role: event.data.role };
    if (event.type === 'member.merged') return { ...current, mergedInto: event.data.into };
    if (event.type === 'member.link-issued')
      return { ...current, letInBy: [...new Set([...current.letInBy, stamp.actor])] };
    if (event.type === 'member.access-revoked') return { ...current, letInBy: [] };
    return event.type === 'member.erased' ? { ...current, erased: true } : current;
  },
};

export function isOnRoster({ erased, mergedInto }: MemberState): boolean {
  return !erased && mergedInto === null;
}

export function changeRole(state: MemberState, role: Role, actor: Actor): Result<MemberEvent[]> {
  if (role === state.role) return ok([]);
  return actor.id === state.id ? refuse('own-admin-role') : ok([{ type: 'member.role-changed', data: { role } }]);
}

export function eraseMember(state: MemberState, actor: Actor): Result<MemberEvent[]> {
  return actor.id === state.id ? refuse('own-admin-role') : ok([{ type: 'member.erased', data: {} }]);
}
