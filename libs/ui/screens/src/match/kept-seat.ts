import type { Match } from '@scorebook/contracts';
import { useEffect } from 'react';
import { seatsOf } from './seats';

const KEY = 'scorebook.seat';

/** The unfinished match that was last played in this browser. */
export interface KeptSeat {
  readonly match: string;
  readonly player: string;
  /** The player was signed out at the board, and has not been back. */
  readonly interrupted?: boolean;
}

/** For a browser that blocks storage. */
let inPage: KeptSeat | null = null;

export function keptSeat(): KeptSeat | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null');
  } catch {
    return inPage;
  }
}

export function keepSeat(seat: KeptSeat | null): void {
  try {
    if (seat) localStorage.setItem(KEY, JSON.stringify(seat));
    else localStorage.removeItem(KEY);
  } catch {
    inPage = seat;
  }
}

export function useKeepSeat(match: Match, viewerId: string | undefined): void {
  const { id } = match;
  const over = match.result !== null;
  const player = seatsOf(match, viewerId).length > 0 ? viewerId : undefined;
  useEffect(() => {
    if (over && keptSeat()?.match === id) keepSeat(null);
    if (!over && player) keepSeat({ match: id, player });
  }, [id, over, player]);
}
