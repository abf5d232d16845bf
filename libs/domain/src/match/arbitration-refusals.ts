import { refuser } from '@scorebook/games-core';
import type { English } from '../messages';

export const refuseRuling = refuser<English, 'ruling'>('ruling', {
  'ruling-overtaken': 'conflict',
  'ruling-on-cancelled-match': 'conflict',
  'ruling-on-replayed-match': 'conflict',
  'ruling-before-play': 'conflict',
  'ruling-changes-nothing': 'conflict',
  'no-result-to-uphold': 'conflict',
  'no-ruling-to-undo': 'conflict',
});
