import type { SeasonSummary } from '@scorebook/contracts';
import { Details } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from './messages';
import { useSeasonText } from './use-season-text';

export function SeasonFacts({
  season: { kind, planned, tournamentCount: count },
}: {
  season: SeasonSummary;
}): ReactNode {
  const t = useText('seasons');
  const size = planned !== null && planned > count ? t('countOfPlanned', { count, planned }) : t('count', { count });
  return <Details items={[useSeasonText().game(kind), size]} />;
}
