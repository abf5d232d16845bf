import { refusalErrors } from '@scorebook/games-core';
import type { English } from './messages';

export const playRefusal = refusalErrors<English, 'play'>('play', {
  'players-only': 'forbidden',
  'match-not-found': 'missing',
  'game-not-found': 'missing',
  'nothing-to-download': 'conflict',
  'unknown-file-format': 'rule',
});
