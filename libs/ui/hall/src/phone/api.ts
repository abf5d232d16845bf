import type { Absence, NewRequest, OwnStanding, OwnTables, ResultReport } from '@scorebook/contracts';
import { viewQuery, writeMinimal } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** The viewer's own part of one tournament, or of all that concern them. */
export function useOwnTables(viewerId: string, tournament?: string): UseQueryResult<OwnTables> {
  const view = tournament ? (`tables:${tournament}` as const) : 'tables';
  return useQuery(viewQuery('GET /hall/tables', { query: { tournament } }, view, viewerId));
}

export function useOwnStanding(id: string, viewerId: string): UseQueryResult<OwnStanding> {
  return useQuery(viewQuery('GET /tournaments/{id}/own-standing', { path: { id } }, `standing:${id}`, viewerId));
}

export function cancelRegistration(id: string, player: string): Promise<void> {
  return writeMinimal('DELETE /tournaments/{id}/registrations/{player}', { path: { id, player } });
}

export function askArbiter(id: string, request: NewRequest): Promise<void> {
  return writeMinimal('POST /tournaments/{id}/requests', { path: { id }, body: request });
}

export function reportResult(id: string, fixture: string, report: ResultReport): Promise<void> {
  return writeMinimal('PUT /tournaments/{id}/fixtures/{fixture}/report', { path: { id, fixture }, body: report });
}

export function setAbsence(id: string, player: string, round: number, absence: Absence | null): Promise<void> {
  return writeMinimal('PUT /tournaments/{id}/entries/{player}/absences/{round}', {
    path: { id, player, round },
    body: { absence },
  });
}
