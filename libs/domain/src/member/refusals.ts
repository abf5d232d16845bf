import { refuser } from '@scorebook/games-core';
import type { English } from '../messages';

export const refuseDetails = refuser<English, 'member'>('member', {
  'born-in-future': 'rule',
});
