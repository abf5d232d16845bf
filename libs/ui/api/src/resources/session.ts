import type { Member, Role, Session } from '@scorebook/contracts';
import { queryOptions } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { read } from '../http/client';
import { setCsrfToken } from '../http/transport';
import { routeKey, type TypedQuery } from '../queries/queries';

const RETRY_MS = 3000;
const RANK: Record<Role, number> = { player: 1, arbiter: 2, admin: 3 };

export const SessionContext = createContext<Session | null>(null);

export const sessionQuery: TypedQuery<Session> = queryOptions({
  queryKey: routeKey('GET /session', {}, 'current'),
  queryFn: async () => {
    const session = await read('GET /session');
    setCsrfToken(session.csrfToken);
    return session;
  },
  refetchInterval: (query) => (query.state.data ? false : RETRY_MS),
});

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('Screens must be rendered inside App.');
  return session;
}

export function hasRole(viewer: Member | null, role: Role): boolean {
  return viewer !== null && RANK[viewer.role] >= RANK[role];
}

export function useHasRole(role: Role): boolean {
  return hasRole(useSession().viewer, role);
}
