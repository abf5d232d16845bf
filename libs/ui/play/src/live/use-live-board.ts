import { useStreamEvents } from '@scorebook/ui-api';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { BoardFollower } from './board-follower';
import { boardQuery, type LiveBoard } from './board-query';

/** A match for a board that shows it live. A move costs it no request. */
export function useLiveBoard(id: string): UseQueryResult<LiveBoard> {
  const client = useQueryClient();
  const follower = useMemo(() => new BoardFollower(client, id), [client, id]);
  useStreamEvents(`match:${id}`, { onEvents: (events) => follower.onEvents(events), onGap: () => follower.onGap() });
  return useQuery(boardQuery(id));
}
