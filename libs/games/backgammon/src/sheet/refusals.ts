import { refuser } from '@scorebook/games-core';
import type { English } from '../messages';

export const refuseEntry = /* @__PURE__ */ refuser<English, 'backgammon-sheet'>('backgammon-sheet', {
  'unreadable-turn': 'malformed',
  'play-missing': 'rule',
  'opening-roll-first': 'rule',
  'entry-after-end': 'rule',
  'set-up-is-final': 'rule',
});
