import type { Match } from '@scorebook/contracts';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { Button, Notice, Row, Stack } from '@scorebook/ui-kit';
import { useMatchText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { mayDo } from './seats';
import type { Act } from './use-act';

interface TakebackProps {
  match: Match;
  seats: readonly Seat[];
  act: Act;
}

/** A request to take back a move, and its answer. Spectators see the request too. */
export default function TakebackRequest({ match, seats, act }: TakebackProps): ReactNode {
  const t = useText('match');
  const { names } = useMatchText(match);
  const asker = match.takebacks?.offer ?? null;
  if (asker === null) {
    const refused = seats.find((seat) => match.takebacks?.asked[seat]);
    return refused !== undefined && <Notice>{t('takeback.declined', { name: names[otherSeat(refused)] })}</Notice>;
  }

  const asked = otherSeat(asker);
  if (!seats.includes(asked) || !mayDo(match, asked, 'accept-takeback')) {
    const own = seats.includes(asker);
    return <Notice>{t(own ? 'takeback.waiting' : 'takeback.asks', { name: names[own ? asked : asker] })}</Notice>;
  }
  const answer = (type: string) => (): void => void act.post(asked, { type });
  return (
    <Notice tone="warning">
      <Stack gap="s">
        <strong>{t('takeback.asks', { name: names[asker] })}</strong>
        <Row>
          <Button variant="primary" disabled={act.isPending} onClick={answer('accept-takeback')}>
            {t('takeback.accept')}
          </Button>
          <Button disabled={act.isPending} onClick={answer('decline-takeback')}>
            {t('takeback.decline')}
          </Button>
        </Row>
      </Stack>
    </Notice>
  );
}
