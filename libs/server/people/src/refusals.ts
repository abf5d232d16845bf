import { refusalErrors } from '@scorebook/games-core';
import type { English } from './messages';

export const peopleRefusal = refusalErrors<English, 'people'>('people', {
  'wrong-admin-token': 'unauthenticated',
  'wrong-password': 'unauthenticated',
  'link-not-valid': 'unauthenticated',
  'setup-link-not-valid': 'unauthenticated',
  'too-many-attempts': 'throttled',
  'role-needed': 'forbidden',
  'members-only': 'forbidden',
  'not-your-account': 'forbidden',
  'wrong-current-password': 'forbidden',
  'csrf-check-failed': 'forbidden',
  'username-taken': 'conflict',
  'member-not-found': 'missing',
  'unknown-player': 'rule',
  'fide-id-taken': 'rule',
  'person-not-found': 'missing',
  'too-many-requests': 'throttled',
});
