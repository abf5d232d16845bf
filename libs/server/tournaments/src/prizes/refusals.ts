import { refuser } from '@scorebook/games-core';
import type { English } from '../messages';

export const refusePrizes = refuser<English, 'prizes'>('prizes', {
  'prize-for-outsider': 'rule',
  'prize-without-age': 'rule',
  'prize-limits-crossed': 'rule',
  'prize-without-currency': 'rule',
  'prize-not-whole': 'rule',
  'prizes-changed': 'conflict',
  'pools-changed': 'conflict',
  'pool-not-found': 'missing',
  'pool-closed': 'rule',
  'payer-not-entered': 'rule',
  'shares-not-whole': 'rule',
  'shares-out-of-order': 'rule',
});
