import { refuser } from '@scorebook/games-core';
import type { English } from '../messages';

export const refuseSheet = refuser<English, 'sheet'>('sheet', {
  'sheet-needs-fixture': 'conflict',
  'sheet-for-recorded-match': 'conflict',
  'sheet-for-unplayed-match': 'conflict',
  'sheet-empty': 'rule',
  'sheet-too-long': 'too-large',
  'sheet-game-unfinished': 'rule',
  'sheet-game-after-end': 'rule',
  'sheet-without-result': 'rule',
  'sheet-reason-needed': 'rule',
  'sheet-not-saved': 'conflict',
  'sheet-draft-changed': 'conflict',
  'unknown-notation': 'malformed',
  'flagged-entry': 'rule',
});
