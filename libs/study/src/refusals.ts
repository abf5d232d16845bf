import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuseStudy = /* @__PURE__ */ refuser<English, 'study'>('study', {
  'unknown-kind': 'rule',
  'too-many-noted-moves': 'too-large',
  'comment-too-long': 'too-large',
  'notes-too-long': 'too-large',
  'too-many-marks': 'too-large',
  'notes-too-deep': 'too-large',
  'notebook-full': 'too-large',
  'notes-not-a-tree': 'malformed',
  'noted-move-illegal': 'rule',
  'notes-changed': 'conflict',
  'notes-need-member': 'forbidden',
});
