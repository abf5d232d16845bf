import { matchUrl } from '@scorebook/ui-page';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

/** Each game takes its player to the board once, so that they can still go back from it to the table. */
const visited = new Set<string>();

export function useGoToBoard(matchId: string | null | undefined): void {
  const router = useRouter();
  useEffect(() => {
    if (!matchId || visited.has(matchId)) return;
    // The board makes its player ready, which a page that nobody is looking at must not do.
    function goIfSeen(): void {
      if (document.hidden || !matchId) return;
      visited.add(matchId);
      router.push(matchUrl(matchId));
    }
    goIfSeen();
    const leaving = new AbortController();
    document.addEventListener('visibilitychange', goIfSeen, leaving);
    return () => leaving.abort();
  }, [matchId, router]);
}
