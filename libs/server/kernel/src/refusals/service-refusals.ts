import type { LogDamaged } from '@scorebook/event-store';
import { refusalErrors, type RefusalError } from '@scorebook/games-core';
import type { English } from '../messages';

export const serviceRefusal = refusalErrors<English, 'service'>('service', {
  'not-ready': 'unavailable',
  'database-unavailable': 'unavailable',
  'disk-full': 'unavailable',
  'log-damaged': 'unavailable',
  'data-damaged': 'unavailable',
  'too-many-downloads': 'throttled',
  'backups-off': 'conflict',
});

export function logDamaged({ position }: LogDamaged): RefusalError {
  return serviceRefusal('log-damaged', { position });
}
