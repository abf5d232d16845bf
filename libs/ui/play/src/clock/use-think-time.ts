import type { Match } from '@scorebook/contracts';
import { useLayoutEffect, useRef } from 'react';

/** Changes when a clock starts anew, even if the opponent's reply came so fast that their turn was never shown. */
function turnOf({ games, clock, steps }: Match): string {
  const progress =
    steps.findLast(({ ply }) => ply !== undefined)?.ply ?? steps.findLastIndex(({ seat }) => seat !== clock?.running);
  return [games, clock?.running, progress].join();
}

/** For how long this page has shown the current turn. The server counts the rest as network lag. */
export function useThinkTime(match: Match): () => number {
  const shownAt = useRef(0);
  const turn = turnOf(match);
  // Before the board's own effects, one of which sends a premove.
  useLayoutEffect(() => {
    shownAt.current = performance.now();
  }, [turn]);
  return () => Math.round(performance.now() - shownAt.current);
}
