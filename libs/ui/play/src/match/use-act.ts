import type { Action, Match, MatchVersion } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { isRefusal, randomHex, read, writeMinimal } from '@scorebook/ui-api';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useThinkTime } from '../clock/use-think-time';
import { mixesLinks } from '../dice/takes-part';
import { readAgain, untilShown } from '../live/board-query';
import { mayDo } from './seats';

const READY_ATTEMPTS = 4;

/** Only a player of a game with dice needs the hashing. */
const loadLinks = (): Promise<typeof import('../dice/link-giver')> => import('../dice/link-giver');

export function postAction(match: Match, seat: Seat, action: Action, thinkMs?: number): Promise<MatchVersion> {
  return writeMinimal('POST /matches/{id}/actions', {
    path: { id: match.id },
    body: { player: match.players[seat], version: match.version, action, thinkMs },
  });
}

/** During play, `ready` is a game's own action. */
function awaitsPlayers({ phase, clock }: Match): boolean {
  return phase !== 'play' || clock?.paused === 'outage';
}

/** Both players tend to press Ready in the same second, and the slower should not have to press again. */
export async function postReady(match: Match, seat: Seat, attempts = READY_ATTEMPTS): Promise<MatchVersion> {
  const chain = match.phase !== 'play' && mixesLinks(match) ? (await loadLinks()).firstChain(match, seat) : undefined;
  try {
    return await postAction(match, seat, { type: 'ready', seed: randomHex(16), chain });
  } catch (error) {
    if (attempts === 1 || !(isRefusal(error, 'stale-version') || isRefusal(error, 'already-ready'))) throw error;
    const latest = await read('GET /matches/{id}', { path: { id: match.id } });
    return awaitsPlayers(latest) && mayDo(latest, seat, 'ready') ? postReady(latest, seat, attempts - 1) : latest;
  }
}

export interface Act {
  /** Resolves to false when the action was refused or got no answer. */
  readonly post: (seat: Seat, action: Action) => Promise<boolean>;
  readonly isPending: boolean;
  readonly error: Error | null;
  readonly reset: () => void;
}

/** Posts an action and stays pending until the board shows it. */
export function useAct(shown: Match): Act {
  const client = useQueryClient();
  const thinkTime = useThinkTime(shown);
  // Each request brings its own match: a premove is sent before the mutation would learn of the latest one.
  const { mutateAsync, isPending, error, reset } = useMutation({
    mutationFn: (send: () => Promise<MatchVersion>) => send(),
    onSuccess: (done) => untilShown(client, done),
    onError: () => void readAgain(client, shown.id),
  });

  function post(seat: Seat, action: Action): Promise<boolean> {
    const thinkMs = shown.clock ? thinkTime() : undefined;
    const send = async (): Promise<MatchVersion> => {
      if (action.type === 'ready' && awaitsPlayers(shown)) return postReady(shown, seat);
      if (action.type !== 'roll' || !mixesLinks(shown)) return postAction(shown, seat, action, thinkMs);
      return new (await loadLinks()).LinkGiver(client, shown, seat).roll(shown, thinkMs);
    };
    return mutateAsync(send).then(
      () => true,
      () => false,
    );
  }

  return { post, isPending, error, reset };
}
