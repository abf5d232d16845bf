import type { MatchVersion } from '@scorebook/contracts';
import { followMatch, type FollowedMatch } from '@scorebook/contracts/follow-match';
import { read, received, routeKey, unreachable, type ReceivedMatch, type TypedQuery } from '@scorebook/ui-api';
import { findGameUi } from '@scorebook/ui-boards';
import { queryOptions, replaceEqualDeep, type QueryClient } from '@tanstack/react-query';

const STREAM_PATIENCE_MS = 600;

export interface LiveBoard extends FollowedMatch {
  readonly match: ReceivedMatch;
}

async function readBoard(id: string): Promise<LiveBoard> {
  const board = await read('GET /matches/{id}/board', { path: { id } });
  const match = received(board.match);
  const rules = board.facts ? await findGameUi(match.kind)?.loadRules().catch(unreachable) : undefined;
  return { ...followMatch(board, rules), match };
}

/** Events can overtake an answer, and the board must never step back. */
function newerBoard(known: unknown, arrived: unknown): unknown {
  const [before, after] = [(known as LiveBoard | undefined)?.match, (arrived as LiveBoard).match];
  if (before && after.version < before.version) return known;
  return { ...(arrived as LiveBoard), match: replaceEqualDeep(before, after) };
}

/** It follows no stream, since `BoardFollower` applies the match's events to it. */
export function boardQuery(id: string): TypedQuery<LiveBoard> {
  return queryOptions({
    queryKey: routeKey('GET /matches/{id}/board', { path: { id } }, 'followed'),
    queryFn: () => readBoard(id),
    meta: { follows: [] },
    structuralSharing: newerBoard,
  });
}

/** An answer that is already on its way may be from before the change, so it is awaited and then asked for again. */
export async function readAgain(client: QueryClient, id: string): Promise<void> {
  const { queryKey } = boardQuery(id);
  await client.refetchQueries({ queryKey, fetchStatus: 'fetching' }, { cancelRefetch: false });
  await client.invalidateQueries({ queryKey }, { cancelRefetch: false });
}

/** Resolves once the board shows this version. If the stream does not bring it soon, the match is read. */
export function untilShown(client: QueryClient, { id, version }: MatchVersion): Promise<void> {
  const { queryKey } = boardQuery(id);
  const isShown = (): boolean => (client.getQueryData(queryKey)?.match.version ?? version) >= version;
  if (isShown()) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    };
    const timer = setTimeout(() => void readAgain(client, id).then(finish), STREAM_PATIENCE_MS);
    const unsubscribe = client.getQueryCache().subscribe(() => isShown() && finish());
  });
}
