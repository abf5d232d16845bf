import type { Match } from '@scorebook/contracts';
import { isPractice, otherSeat, type Seat } from '@scorebook/games-core';
import { Button } from '@scorebook/ui-kit';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { mayDo, seatToAct } from './seats';
import type { Act } from './use-act';

/** It stays in its place while there is nothing to take back, so that the buttons beside it do not move. */
export function TakebackButton({ match, seats, act }: { match: Match; seats: readonly Seat[]; act: Act }): ReactNode {
  const t = useText('match');
  if (!match.takebacks || match.phase !== 'play' || seats.length === 0) return null;
  // On one device it is the last move that goes, and nobody else has to be asked.
  const seat = seats.find((own) => own !== seatToAct(match)) ?? seats[0] ?? 0;

  const pending = match.oneDevice && match.takebacks.offer === seat;

  async function ask(): Promise<void> {
    const asked = pending || (await act.post(seat, { type: 'offer-takeback' }));
    if (asked && match.oneDevice) await act.post(otherSeat(seat), { type: 'accept-takeback' });
  }

  return (
    <Button
      variant="quiet"
      disabled={act.isPending || !(pending || mayDo(match, seat, 'offer-takeback'))}
      onClick={ask}
    >
      <Undo2 />
      {t(match.oneDevice || isPractice(match) ? 'takeback.undo' : 'takeback.ask')}
    </Button>
  );
}
