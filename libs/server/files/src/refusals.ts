import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuse = /* @__PURE__ */ refuser<English, 'text-file'>('text-file', {
  'unknown-encoding': 'rule',
  'not-text': 'rule',
});
