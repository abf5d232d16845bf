import type { Match } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { routes, withQuery } from '@scorebook/ui-page';
import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { seatsOf } from './seats';

/** Long enough to see how the game ended, and over before the next can be paired. */
const LINGER_MS = 4000;

export function waitingRoomUrl(tournament: string): string {
  return withQuery(routes.myTable, { id: tournament });
}

/**
 * Where games follow back to back, a player who has seen theirs end is taken back for the next. Gives the tournament's
 * id while that is about to happen.
 */
export function useWayBack(match: Match | undefined): string | undefined {
  const router = useRouter();
  const { viewer } = useSession();
  const [played, setPlayed] = useState<string | null>(null);
  const own = match?.backToBack && seatsOf(match, viewer?.id).length > 0 ? match : null;
  if (own && !own.result && played !== own.id) setPlayed(own.id);
  const tournament = own?.result && played === own.id ? own.tournament?.id : undefined;

  useEffect(() => {
    if (!tournament) return;
    const timer = setTimeout(() => router.replace(waitingRoomUrl(tournament)), LINGER_MS);
    return () => clearTimeout(timer);
  }, [router, tournament]);
  return tournament;
}
