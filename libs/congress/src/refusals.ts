import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuse = refuser<English, 'congress'>('congress', {
  'congress-not-found': 'missing',
  'congress-changed': 'conflict',
  'days-out-of-order': 'rule',
  'round-outside-dates': 'rule',
  'schedule-out-of-order': 'rule',
  'section-twice': 'rule',
  'section-of-another': 'conflict',
  'limits-admit-nobody': 'rule',
});
