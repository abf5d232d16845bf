import { lazy } from 'react';

// A live board does not need the trail, and has to load quickly on a hall's Wi-Fi.
export const MatchTrail = lazy(() => import('./match-trail'));
