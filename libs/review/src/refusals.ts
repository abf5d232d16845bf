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

export const refuseAdvice = refuser<English, 'advice'>('advice', {
  'engine-busy': 'throttled',
  'question-replaced': 'throttled',
  'too-many-searches': 'throttled',
  'engine-failed': 'unavailable',
  'engine-not-installed': 'rule',
  'too-much-practice': 'throttled',
  'practice-timed-game': 'conflict',
  'practice-live-position': 'conflict',
  'practice-others-position': 'conflict',
  'no-such-program': 'missing',
  'path-fixed': 'conflict',
  'path-not-absolute': 'rule',
  'path-of-other-name': 'rule',
  'path-not-a-program': 'rule',
  'path-open-to-all': 'rule',
  'path-not-the-engine': 'rule',
});
