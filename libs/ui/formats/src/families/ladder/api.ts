import type { ChallengeAnswer, Ladder, LadderPlace, NewLadderChallenge } from '@scorebook/contracts';
import { routeQuery, standingsTopics, writeMinimal } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useLadder(id: string, at?: number): UseQueryResult<Ladder> {
  return useQuery(
    routeQuery('GET /tournaments/{id}/ladder', { path: { id }, query: { at }, follows: standingsTopics(id) }),
  );
}

/** It reads nothing without a player. */
export function usePlace(id: string, player: string | undefined): UseQueryResult<LadderPlace> {
  const address = { path: { id, player: player ?? '' }, follows: standingsTopics(id) };
  return useQuery({ ...routeQuery('GET /tournaments/{id}/ladder/{player}', address), enabled: player !== undefined });
}

export function makeChallenge(id: string, body: NewLadderChallenge): Promise<void> {
  return writeMinimal('POST /tournaments/{id}/challenges', { path: { id }, body });
}

export function answerChallenge(id: string, number: number, body: ChallengeAnswer): Promise<void> {
  return writeMinimal('POST /tournaments/{id}/challenges/{number}/answer', { path: { id, number }, body });
}

export function joinLadder(id: string, player: string): Promise<void> {
  return writeMinimal('POST /tournaments/{id}/ladder/{player}/entry', { path: { id, player } });
}
