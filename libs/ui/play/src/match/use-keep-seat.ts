import type { Match } from '@scorebook/contracts';
import { keepSeat, keptSeat } from '@scorebook/ui-people';
import { useEffect } from 'react';
import { seatsOf } from './seats';

export function useKeepSeat(match: Match, viewerId: string | undefined): void {
  const { id } = match;
  const over = match.result !== null;
  const player = seatsOf(match, viewerId).length > 0 ? viewerId : undefined;
  useEffect(() => {
    if (over && keptSeat()?.match === id) keepSeat(null);
    if (!over && player) keepSeat({ match: id, player });
  }, [id, over, player]);
}
