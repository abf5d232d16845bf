import { refuser, type Refused } from '@scorebook/games-core';
import { catalogue } from '@scorebook/messages';
import type { English } from '../../messages';

const term = /* @__PURE__ */ catalogue<English, 'xg-terms'>('xg-terms');

export const UNKNOWN_VARIANT = /* @__PURE__ */ term('unknown-variant');

export const refuse = /* @__PURE__ */ refuser<English, 'xg'>('xg', {
  'xg-damaged': 'rule',
  'xg-too-large': 'too-large',
  'xg-too-new': 'rule',
  'xg-position': 'rule',
  'xg-variant': 'rule',
});

export function damaged(part: 'archive' | 'index' | 'records' | 'match-header'): Refused {
  return refuse('xg-damaged', { part: term(part) });
}
