import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuseReview = refuser<English, 'review'>('review', {
  'review-in-play': 'conflict',
  'review-during-timed-game': 'conflict',
  'review-of-live-position': 'conflict',
  'nothing-to-review': 'rule',
  'no-engine': 'rule',
  'review-queue-full': 'throttled',
  'too-many-reviews': 'throttled',
});
