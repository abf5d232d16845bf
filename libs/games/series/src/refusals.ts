import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuse = refuser<English, 'series'>('series', {
  'unsupported-variant': 'rule',
  'games-out-of-range': 'rule',
  'position-is-final': 'rule',
  'not-your-turn': 'conflict',
  'no-game-in-play': 'conflict',
  'unknown-action': 'malformed',
  'move-missing': 'malformed',
  'no-draw-offer': 'conflict',
  'draw-offered-lately': 'conflict',
  'draw-before-moves': 'rule',
  'no-draw-to-claim': 'rule',
  'impossible-score': 'rule',
  'score-contradicts-winner': 'rule',
  'games-of-other-players': 'rule',
});
