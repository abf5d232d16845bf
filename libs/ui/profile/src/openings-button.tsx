import { LinkButton } from '@scorebook/ui-kit';
import { routes, withQuery } from '@scorebook/ui-page';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFinishedMatches } from './api';
import { useText } from './messages';

interface OpeningsButtonProps {
  player: string;
  kind?: string;
  variant?: string;
}

/** Opens the explorer on a player's games: in the game that the page shows, or else the one that they played last. */
export function OpeningsButton({ player, kind, variant }: OpeningsButtonProps): ReactNode {
  const t = useText('player');
  const matches = useFinishedMatches({ player, kind }).data ?? [];
  const latest = matches.find(({ games }) => games > 0) ?? matches[0];
  if (!latest) return null;
  const game = { kind: latest.kind, variant: (kind && variant) ?? latest.variant };
  return (
    <LinkButton href={withQuery(routes.analysis, { ...game, tab: 'explorer', player })}>
      <BookOpen />
      {t('openings')}
    </LinkButton>
  );
}
