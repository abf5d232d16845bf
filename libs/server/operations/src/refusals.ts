import { refusalErrors } from '@scorebook/games-core';
import type { English } from './messages';

export const laptopRefusal = refusalErrors<English, 'laptop'>('laptop', {
  'not-at-laptop': 'forbidden',
  'not-in-demo': 'conflict',
  'port-taken': 'conflict',
  'no-such-folder': 'rule',
  'folder-in-club': 'rule',
  'folder-not-writable': 'rule',
  'no-such-backup': 'missing',
  'no-backup-yet': 'conflict',
  'not-a-backup': 'rule',
  'backup-too-new': 'rule',
  'public-archive': 'rule',
  'backup-too-large': 'too-large',
  'restore-running': 'conflict',
  'club-has-admin': 'conflict',
});
