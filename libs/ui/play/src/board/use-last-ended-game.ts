import type { Match, Replay } from '@scorebook/contracts';
import { read, routeKey } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

function readReplay(id: string, game: number): Promise<Replay> {
  return read('GET /matches/{id}/replay', { path: { id }, query: { game } });
}

/** It does not follow the match, which would read it again after every move. Its key changes when a game ends. */
export function useLastEndedGame({ id, games, phase }: Match): UseQueryResult<Replay> {
  return useQuery({
    queryKey: routeKey('GET /matches/{id}/replay', { path: { id } }, 'last-ended', games, phase),
    queryFn: async () => {
      const latest = await readReplay(id, games);
      const ended = latest.games.findLast(({ result }) => result !== null)?.number ?? games;
      return ended === games ? latest : readReplay(id, ended);
    },
  });
}
