import { refuser } from '@scorebook/games-core';
import type { English } from '../messages';

export const refuseTerms = refuser<English, 'match-terms'>('match-terms', {
  'no-takebacks': 'rule',
  'nothing-to-take-back': 'conflict',
  'takeback-asked': 'conflict',
  'no-takeback-asked': 'conflict',
  'no-berserk': 'rule',
  'too-late-to-berserk': 'conflict',
});
