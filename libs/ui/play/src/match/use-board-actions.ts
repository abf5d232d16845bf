import type { Action, Match } from '@scorebook/contracts';
import type { BySeat, Seat } from '@scorebook/games-core';
import { useEffect, useRef } from 'react';
import { awaitedRoll } from '../dice/takes-part';
import { boardActions } from './seats';
import type { Act } from './use-act';

/** The roller's controls stay, disabled, for the moment that the opponent's link takes, and so keep the focus. */
export function useBoardActions(match: Match, seats: readonly Seat[], act: Act): BySeat<readonly Action[]> {
  const wait = awaitedRoll(match);
  const before = useRef(match);
  useEffect(() => {
    if (!wait) before.current = match;
  }, [match, wait]);
  return boardActions(wait && wait.seat !== null && act.isPending ? before.current : match, seats);
}
