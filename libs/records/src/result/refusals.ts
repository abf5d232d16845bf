import { refuser } from '@scorebook/games-core';
import type { English } from '../messages';

export const refuseResult = refuser<English, 'result'>('result', {
  'not-your-result': 'forbidden',
  'winner-not-a-player': 'rule',
  'other-players': 'rule',
  'not-a-recorded-result': 'conflict',
  'report-settled': 'conflict',
  'report-not-yours-to-answer': 'forbidden',
  'too-many-reports-to-member': 'throttled',
  'too-many-reports': 'throttled',
  'reports-too-often': 'throttled',
});
