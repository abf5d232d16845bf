import { Loading } from '@scorebook/ui-kit';
import { lazy, Suspense, type ReactNode } from 'react';
import { useText } from '../text/use-text';

// A live board needs none of these, and has to load quickly on a hall's Wi-Fi.
export const MatchTrail = lazy(() => import('../audit/match-trail'));
export const MatchProof = lazy(async () => ({ default: (await import('../verify/proof')).MatchProof }));
export const MatchRatings = lazy(async () => ({ default: (await import('../ratings/match-ratings')).MatchRatings }));

export function OnDemand({ children }: { children: ReactNode }): ReactNode {
  const t = useText('common');
  return <Suspense fallback={<Loading label={t('loading')} />}>{children}</Suspense>;
}
