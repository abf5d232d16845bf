import type { SeriesView } from '@scorebook/series';
import { useEffect, useState } from 'react';

/** Long enough to see a mate, and short because the next game's clock is already running. */
const GLANCE_MS = 2500;
/** A ballot makes three plies, and the result should still be up when each player first moves. */
const EARLY_PLIES = 6;

export interface LookBack {
  /** Whether the previous game's result should still be shown. */
  readonly recent: boolean;
  readonly active: boolean;
  begin(): void;
  end(): void;
}

/** The next game of a match starts at once, so the board lingers on the last one's end and can return to it. */
export function useLookBack({ game, ply, turn, moves, lastGame }: SeriesView): LookBack {
  const recent = moves.length > 0 && turn !== null && lastGame?.game === game - 1 && ply < EARLY_PLIES;
  const [stored, setLook] = useState<{ game: number; ply: number; kind: 'glance' | 'study' | null }>({
    game,
    ply,
    kind: null,
  });
  // A move in the new game stops showing the old one, so that nobody misses their turn.
  const current = stored.game === game && stored.ply === ply;
  const look = current ? stored : { game, ply, kind: game > stored.game ? ('glance' as const) : null };
  if (!current) setLook(look);

  useEffect(() => {
    if (look.kind !== 'glance') return;
    const timer = setTimeout(() => setLook((latest) => ({ ...latest, kind: null })), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [look.kind, game]);

  return {
    recent,
    active: recent && look.kind !== null,
    begin: () => setLook({ game, ply, kind: 'study' }),
    end: () => setLook({ game, ply, kind: null }),
  };
}
