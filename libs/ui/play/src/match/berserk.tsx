import type { Match } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { Badge, Button, Muted, Row } from '@scorebook/ui-kit';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { Act } from './use-act';

export function BerserkButton({ match, seat, act }: { match: Match; seat: Seat; act: Act }): ReactNode {
  const t = useText('match');
  return (
    <Row>
      <Button disabled={act.isPending} onClick={() => void act.post(seat, { type: 'berserk' })}>
        <Swords />
        {t('berserk.go')}
      </Button>
      <Muted>{t('berserk.hint', { clock: match.timeControl?.type ?? 'increment' })}</Muted>
    </Row>
  );
}

/** Beside the player's clock. */
export function BerserkMark({ name }: { name: string }): ReactNode {
  const t = useText('match');
  return (
    <Badge tone="danger">
      <Swords role="img" aria-label={t('berserk.gone', { name })} />
    </Badge>
  );
}
