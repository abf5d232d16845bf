import type { SeasonSummary } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import { Details } from '../parts/page';
import { useText } from '../text/use-text';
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
