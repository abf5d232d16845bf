import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuse = refuser<English, 'keizer-rules'>('keizer-rules', {
  'top-value-too-low': 'rule',
  'unexcused-above-excused': 'rule',
  'absence-above-bye': 'rule',
  'keizer-has-no-tiebreaks': 'rule',
  'keizer-corrects-at-once': 'rule',
  'no-legal-pairing': 'conflict',
});
