import type { Match, TimeControl } from '@scorebook/contracts';
import { Facts } from '@scorebook/ui-kit';
import { useClockText, useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

interface TermsProps {
  kind: string;
  settings: Match['settings'];
  clock: TimeControl | null;
}

/** The clock and the optional rules in force, which a player should see before agreeing to them. */
export function Terms({ kind, settings, clock }: TermsProps): ReactNode {
  const t = useText('clock');
  const match = useText('match');
  const { explanation } = useClockText();
  const terms = useGameText().options(kind, settings);
  if (settings['position']) terms.push([match('startsFrom'), match('setUpPosition')]);
  return <Facts items={[[t('label'), clock ? explanation(clock) : t('types.none.label')], ...terms]} />;
}
