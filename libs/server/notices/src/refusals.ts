import { refusalErrors } from '@scorebook/games-core';
import type { English } from './messages';

export const noticeRefusal = refusalErrors<English, 'notices'>('notices', {
  'calendar-not-found': 'missing',
  'no-mail-server': 'conflict',
  'mail-password-needed': 'rule',
  'mail-username-needed': 'rule',
  'mail-password-unencrypted': 'rule',
  'test-mail-not-sent': 'rule',
  'mail-code-not-sent': 'rule',
  'wrong-mail-code': 'rule',
});
