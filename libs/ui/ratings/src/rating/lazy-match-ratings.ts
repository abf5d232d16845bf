import { lazy } from 'react';

// A live board does not need the ratings, and has to load quickly on a hall's Wi-Fi.
export const MatchRatings = lazy(async () => ({ default: (await import('./match-ratings')).MatchRatings }));
