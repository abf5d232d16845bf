import type { Match } from '@scorebook/contracts';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { ConfirmButton } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { mayDo, seatToAct } from './seats';
import { postAction } from './use-act';

export function Concede({ match, seats }: { match: Match; seats: readonly Seat[] }): ReactNode {
  const t = useText('match');
  const { names } = useMatchText(match);
  // On one device it is the side to act that gives up.
  const seat = seats.find((own) => own === seatToAct(match)) ?? seats[0];
  if (seat === undefined || !mayDo(match, seat, 'concede')) return null;

  return (
    <ConfirmButton
      variant="quiet"
      icon={<Flag />}
      label={t('concede.label')}
      question={t('concede.question')}
      consequence={t('concede.consequence', { kind: match.kind, loser: names[seat], winner: names[otherSeat(seat)] })}
      perform={() => postAction(match, seat, { type: 'concede' })}
    />
  );
}
