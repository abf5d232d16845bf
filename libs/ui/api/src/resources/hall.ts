import type {
  CardHolders,
  JoinRequest,
  JoinRequests,
  NewRequest,
  OwnTournaments,
  Tournament,
} from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read, write } from '../http/http';
import { tournamentPath } from './tournaments';

/** Requests to join are not events, so the live feed does not announce them and they are polled. */
const WAITING_POLL_MS = 3000;

export function useJoinRequests(): UseQueryResult<JoinRequest[]> {
  return useQuery({
    queryKey: ['join-requests'],
    queryFn: async () => (await read<JoinRequests>('hall/join-requests')).items,
    refetchInterval: WAITING_POLL_MS,
  });
}

export function useCardHolders(): UseQueryResult<CardHolders> {
  return useQuery({ queryKey: ['cards'], queryFn: () => read<CardHolders>('hall/cards') });
}

export function useOwnTournaments(viewerId: string): UseQueryResult<OwnTournaments> {
  return useQuery({
    queryKey: ['tournaments', 'own', viewerId],
    queryFn: () => read<OwnTournaments>('hall/tournaments'),
  });
}

function registrationPath(id: string, player: string): string {
  return `${tournamentPath(id)}/registrations/${encodeURIComponent(player)}`;
}

export function setRegistration(id: string, player: string, checkedIn: boolean): Promise<Tournament> {
  return write('PUT', registrationPath(id, player), { checkedIn });
}

export function cancelRegistration(id: string, player: string): Promise<unknown> {
  return write('DELETE', registrationPath(id, player));
}

export function askArbiter(id: string, request: NewRequest): Promise<unknown> {
  return write('POST', `${tournamentPath(id)}/requests`, request);
}

export function closeRequest(id: string, number: number): Promise<unknown> {
  return write('DELETE', `${tournamentPath(id)}/requests/${number}`);
}
