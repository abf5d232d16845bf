import { refuser } from '@scorebook/games-core';
import type { English } from '../messages';

export const refusePrizes = refuser<English, 'prizes'>('prizes', {
  'prize-for-outsider': 'rule',
  'prizes-changed': 'conflict',
});
