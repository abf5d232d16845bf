import { refuser } from '@scorebook/games-core';
import type { English } from '../messages';

export const refuseAudit = refuser<English, 'audit'>('audit', {
  'event-not-found': 'missing',
});
