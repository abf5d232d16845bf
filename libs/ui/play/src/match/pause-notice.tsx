import type { Match } from '@scorebook/contracts';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { Button, Card, Muted } from '@scorebook/ui-kit';
import { useMatchText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { mayDo } from './seats';
import type { Act } from './use-act';

interface PauseNoticeProps {
  match: Match;
  seats: readonly Seat[];
  act: Act;
}

/** Why the clocks stand, and what starts them again. */
export function PauseNotice({ match, seats, act }: PauseNoticeProps): ReactNode {
  const t = useText('clock');
  const { names } = useMatchText(match);
  const awaited = seats.filter((seat) => mayDo(match, seat, 'ready'));
  const [own] = seats;
  const cause = match.clock?.paused;
  if (!cause) return null;

  async function comeBack(): Promise<void> {
    for (const seat of awaited) await act.post(seat, { type: 'ready' });
  }

  return (
    <Card title={<span role="status">{t(`paused.${cause}.title`)}</span>}>
      <Muted>
        {cause === 'outage' && own !== undefined && awaited.length === 0
          ? t('paused.waiting', { name: names[otherSeat(own)] })
          : t(`paused.${cause}.hint`)}
      </Muted>
      {awaited.length > 0 && (
        <Button variant="primary" disabled={act.isPending} onClick={comeBack}>
          {t('paused.back')}
        </Button>
      )}
    </Card>
  );
}
