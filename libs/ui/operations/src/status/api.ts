import type { BackupStatus, ClubStatus } from '@scorebook/contracts';
import { routeQuery } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** No event tells of a backup or a halt, so these ask again by themselves. */
const STATUS_MS = 3000;
const BACKUPS_MS = 5000;

export function useClubStatus(): UseQueryResult<ClubStatus> {
  return useQuery({ ...routeQuery('GET /club/status', { follows: [] }), refetchInterval: STATUS_MS });
}

export function useBackups(): UseQueryResult<BackupStatus> {
  return useQuery({ ...routeQuery('GET /club/backups', { follows: [] }), refetchInterval: BACKUPS_MS });
}
