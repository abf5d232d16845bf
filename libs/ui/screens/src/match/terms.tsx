import type { Match } from '@scorebook/contracts';
import { Facts } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useGameText } from '../text/use-game-text';

/** The optional rules in force, which a player should see before agreeing to them. */
export function Terms({ match }: { match: Match }): ReactNode {
  const terms = useGameText().options(match.kind, match.settings);
  return terms.length > 0 && <Facts items={terms} />;
}
