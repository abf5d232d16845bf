import type { BackupStatus, ClubStatus } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read } from '../http/http';

/** Backups and halted workers produce no events, so these queries poll. */
const STATUS_MS = 3000;
const BACKUPS_MS = 5000;

export function useClubStatus(): UseQueryResult<ClubStatus> {
  return useQuery({
    queryKey: ['club-status'],
    queryFn: () => read<ClubStatus>('club/status'),
    refetchInterval: STATUS_MS,
  });
}

export function useBackups(): UseQueryResult<BackupStatus> {
  return useQuery({
    queryKey: ['backups'],
    queryFn: () => read<BackupStatus>('club/backups'),
    refetchInterval: BACKUPS_MS,
  });
}
