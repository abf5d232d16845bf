import { refusalErrors } from '@scorebook/games-core';
import type { English } from './messages';

export const speedRefusal = refusalErrors<English, 'speeds'>('speeds', {
  'game-has-no-speeds': 'rule',
  'speeds-not-apart': 'missing',
  'speed-follows-clock': 'rule',
});
