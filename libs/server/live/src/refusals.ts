import { refusalErrors } from '@scorebook/games-core';
import type { English } from './messages';

export const liveRefusal = refusalErrors<English, 'live'>('live', {
  'too-many-listeners': 'unavailable',
});
