import type { Match } from '@scorebook/contracts';
import { ping, reportSilence, Unreachable } from '@scorebook/ui-api';
import { useEffect } from 'react';
import { isRealTime } from './reading';

const INTERVAL_MS = 3000;

/** Tells the server that the player is at the board. It is also the quickest way to learn that the network is gone. */
export function usePresence(match: Match, plays: boolean): void {
  const { id, phase } = match;
  const active = plays && phase !== 'over' && isRealTime(match);
  // The server listens only once play has begun, so a new phase is reported at once.
  useEffect(() => {
    if (!active) return;
    const announce = (): void =>
      void ping('POST /matches/{id}/presence', { path: { id } }).catch((error: unknown) => {
        if (error instanceof Unreachable) reportSilence();
      });
    announce();
    const timer = setInterval(announce, INTERVAL_MS);
    return () => clearInterval(timer);
  }, [id, phase, active]);
}
