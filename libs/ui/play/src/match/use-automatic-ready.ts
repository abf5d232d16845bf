import type { Match } from '@scorebook/contracts';
import { isPractice, type Seat } from '@scorebook/games-core';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { mayDo } from './seats';
import type { Act } from './use-act';

/**
 * Whoever made the challenge or the practice match, or sits at the one device, has already said that they want to play. But a clock must not
 * start on a challenger who has wandered off, so there it takes seeing the opponent accept. Where games follow
 * back to back, coming to the board says it.
 */
export function useAutomaticReady(match: Match, seats: readonly Seat[], act: Act): void {
  const { oneDevice, backToBack, timeControl, phase } = match;
  const [sawChallenge] = useState(phase === 'challenge');
  const decided = useRef(new Set<Seat>());
  const mustBePresent = timeControl !== null && !oneDevice;
  const due = !mustBePresent || backToBack || (sawChallenge && phase === 'waiting');
  const seat = seats.find(
    (own) =>
      due &&
      mayDo(match, own, 'ready') &&
      (oneDevice || backToBack || isPractice(match) || match.players[own] === match.challenger),
  );

  const getReady = useEffectEvent((own: Seat) => {
    if (!mustBePresent || !document.hidden) void act.post(own, { type: 'ready' });
  });
  useEffect(() => {
    if (seat === undefined || decided.current.has(seat)) return;
    decided.current.add(seat);
    getReady(seat);
  }, [seat]);
}
