import type { Action, Match } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { isRefusal, read, write } from '../api/http';
import { matchKey, matchPath } from '../api/matches';
import { randomHex } from '../api/random-hex';
import type { Write } from '../api/use-write';
import { mayDo } from './seats';

const READY_ATTEMPTS = 4;

export function postAction(match: Match, seat: Seat, action: Action): Promise<Match> {
  return write('POST', `${matchPath(match.id)}/actions`, {
    player: match.players[seat],
    version: match.version,
    action,
  });
}

/** Both players tend to press Ready in the same second, and the slower should not have to press again. */
async function postReady(match: Match, seat: Seat, attempts = READY_ATTEMPTS): Promise<Match> {
  try {
    return await postAction(match, seat, { type: 'ready', seed: randomHex(16) });
  } catch (error) {
    if (attempts === 1 || !(isRefusal(error, 'stale-version') || isRefusal(error, 'already-ready'))) throw error;
    const latest = await read<Match>(matchPath(match.id));
    return latest.phase !== 'play' && mayDo(latest, seat, 'ready') ? postReady(latest, seat, attempts - 1) : latest;
  }
}

export type Act = Write<{ seat: Seat; action: Action }, Match>;

/** Posts an action and puts the answer straight on the board. */
export function useAct(shown: Match): Act {
  const client = useQueryClient();
  const queryKey = matchKey(shown.id);
  return useMutation({
    mutationFn: ({ seat, action }) =>
      action.type === 'ready' && shown.phase !== 'play' ? postReady(shown, seat) : postAction(shown, seat, action),
    onSuccess: (match) => void client.setQueryData(queryKey, match),
    onError: () => void client.invalidateQueries({ queryKey }),
  });
}
