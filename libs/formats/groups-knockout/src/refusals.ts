import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuse = refuser<English, 'groups-knockout'>('groups-knockout', {
  'too-many-groups': 'rule',
  'too-few-groups': 'rule',
  'too-many-advance': 'rule',
  'too-few-advance': 'rule',
});
