import { refusalErrors } from '@scorebook/games-core';
import type { English } from './messages';

export const reportRefusal = refusalErrors<English, 'report'>('report', {
  'report-not-ready': 'conflict',
  'fide-rates-chess': 'rule',
  'no-fide-ratings': 'rule',
});
