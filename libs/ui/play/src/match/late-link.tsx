import type { Match } from '@scorebook/contracts';
import { otherSeat, SEATS, type Seat } from '@scorebook/games-core';
import { Button, Notice, Row, Stack } from '@scorebook/ui-kit';
import { useMatchText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { mayDo } from './seats';
import type { Act } from './use-act';

interface LateLinkProps {
  match: Match;
  seats: readonly Seat[];
  act: Act;
}

/** Says whose device a roll is waiting for, and lets the other player go on without it. */
export default function LateLink({ match, seats, act }: LateLinkProps): ReactNode {
  const t = useText('match');
  const { names } = useMatchText(match);
  const own = seats.find((seat) => mayDo(match, seat, 'roll'));
  const waiting = own ?? SEATS.find((seat) => mayDo(match, seat, 'roll')) ?? 0;
  const title = t('dice.late', { name: names[otherSeat(waiting)] });
  if (own === undefined) return <Notice>{title}</Notice>;
  return (
    <Notice tone="warning">
      <Stack gap="s">
        <strong>{title}</strong>
        <p>{t('dice.lateHint', { timed: String(match.clock !== null) })}</p>
        <Row>
          <Button disabled={act.isPending} onClick={() => void act.post(own, { type: 'roll' })}>
            {t('dice.rollWithout')}
          </Button>
        </Row>
      </Stack>
    </Notice>
  );
}
