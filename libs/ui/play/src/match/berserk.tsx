import type { Match } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { Badge, Button, Muted, Stack } from '@scorebook/ui-kit';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { mayDo } from './seats';
import type { Act } from './use-act';

/** In an arena, until the player has moved: berserk, and the warning not to wait. */
export function BeforeFirstMove({ match, seat, act }: { match: Match; seat: Seat; act: Act }): ReactNode {
  const t = useText('match');
  const allowed = mayDo(match, seat, 'berserk');
  return (
    <Stack gap="s">
      {allowed && (
        <Button disabled={act.isPending} onClick={() => void act.post(seat, { type: 'berserk' })}>
          <Swords />
          {t('berserk.go')}
        </Button>
      )}
      <Muted>
        {allowed && t('berserk.hint', { clock: match.timeControl?.type ?? 'increment' })} {t('firstMove')}
      </Muted>
    </Stack>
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
