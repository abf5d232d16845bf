import { refusalErrors } from '@scorebook/games-core';
import type { English } from './messages';

export const recordRefusal = refusalErrors<English, 'records'>('records', {
  'no-games-to-download': 'missing',
  'too-many-to-zip': 'too-large',
  'several-matches-in-file': 'rule',
  'players-unclear': 'rule',
  'file-attached-elsewhere': 'conflict',
  'record-unreadable': 'rule',
});
