import { lazy } from 'react';

// Few boards ever show these, and a board has to load quickly on a hall's Wi-Fi.
export const TakebackRequest = lazy(() => import('./takeback-request'));
export const BeforeFirstMove = lazy(async () => ({ default: (await import('./berserk')).BeforeFirstMove }));
export const BerserkMark = lazy(async () => ({ default: (await import('./berserk')).BerserkMark }));
export const WayBack = lazy(() => import('./way-back'));
export const ComputerNotice = lazy(() => import('./computer-notice'));
export const LateLink = lazy(() => import('./late-link'));
export const DiceKeeper = lazy(() => import('../dice/dice-keeper'));
