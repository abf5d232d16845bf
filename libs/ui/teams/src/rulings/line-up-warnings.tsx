import type { Tournament } from '@scorebook/contracts';
import { lineUpWarnings } from '@scorebook/contracts/line-ups';
import { useEntrants } from '@scorebook/ui-fixtures';
import { Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

interface LineUpWarningsProps {
  tournament: Tournament;
  team: string;
  players: readonly (string | null)[];
}

export function LineUpWarnings({ tournament, team, players }: LineUpWarningsProps): ReactNode {
  const t = useText('teams');
  const { name } = useEntrants(tournament);
  const warnings = lineUpWarnings(tournament, team, players);
  return (
    warnings.length > 0 && (
      <Notice tone="warning">
        {warnings.map(({ rule, board, player, other }) => (
          <p key={`${rule} ${board}`}>{t(`warnings.${rule}`, { board, player: name(player), other: name(other) })}</p>
        ))}
      </Notice>
    )
  );
}
