import { useStreamEvents } from '@scorebook/ui-api';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { BoardFollower } from './board-follower';
import { boardQuery, type LiveBoard } from './board-query';
import { onWaking } from './waking';

/** A match for a board that shows it live. A move costs it no request. */
export function useLiveBoard(id: string): UseQueryResult<LiveBoard> {
  const client = useQueryClient();
  const follower = useMemo(() => new BoardFollower(client, id), [client, id]);
  useStreamEvents(`match:${id}`, { onEvents: (events) => follower.onEvents(events), onGap: () => follower.onGap() });
  useEffect(() => onWaking(() => follower.onGap()), [follower]);
  return useQuery(boardQuery(id));
}
