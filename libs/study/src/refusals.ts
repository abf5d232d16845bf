import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuseStudy = /* @__PURE__ */ refuser<English, 'study'>('study', {
  'unknown-kind': 'rule',
});
