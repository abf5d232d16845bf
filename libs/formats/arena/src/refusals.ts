import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuseArena = refuser<English, 'arena'>('arena', {
  'arena-needs-clock': 'rule',
  'arena-scoring-fixed': 'rule',
  'arena-tiebreak-fixed': 'rule',
  'not-an-arena': 'conflict',
  'arena-over': 'conflict',
  'barred-from-arena': 'forbidden',
});
