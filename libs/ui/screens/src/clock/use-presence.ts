import { useEffect } from 'react';
import { ping, Unreachable } from '../api/http';
import { matchPath } from '../api/matches';
import { reportSilence } from '../live/silence';

const INTERVAL_MS = 3000;

/** Tells the server that the player is at the board. It is also the quickest way to learn that the network is gone. */
export function usePresence(matchId: string, active: boolean): void {
  useEffect(() => {
    if (!active) return;
    const announce = (): void =>
      void ping(`${matchPath(matchId)}/presence`).catch((error: unknown) => {
        if (error instanceof Unreachable) reportSilence();
      });
    announce();
    const timer = setInterval(announce, INTERVAL_MS);
    return () => clearInterval(timer);
  }, [matchId, active]);
}
