import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

type BackgammonRefusalCode = keyof English['backgammon'];

export const refuse = /* @__PURE__ */ refuser<English, 'backgammon'>('backgammon', {
  'unknown-variant': 'rule',
  'no-set-up-position': 'rule',
  'bad-match-length': 'rule',
  'unknown-option': 'malformed',
  'bad-switch-option': 'malformed',
  'bad-number-option': 'malformed',
  'option-needs-unlimited-play': 'rule',

  'unknown-action': 'malformed',
  'move-missing': 'malformed',
  'bad-resignation-level': 'malformed',
  'match-over': 'conflict',
  'not-your-turn': 'conflict',
  'no-game-in-play': 'conflict',
  'game-in-play': 'conflict',
  'already-ready': 'conflict',
  'roll-first': 'conflict',
  'already-rolled': 'conflict',
  'answer-the-double': 'conflict',
  'no-double-offered': 'conflict',
  'resignation-pending': 'conflict',
  'no-resignation-offered': 'conflict',
  'resignation-level-differs': 'conflict',
  'resignation-repeated': 'rule',

  'double-in-crawford': 'rule',
  'double-by-non-owner': 'rule',
  'dead-cube': 'rule',
  'cube-limit': 'rule',
  'beaver-in-match': 'rule',
  'beavers-off': 'rule',
  'no-raccoons': 'rule',

  'unreadable-play': 'malformed',
  'ambiguous-play': 'rule',
  'wrong-direction': 'rule',
  'no-checker': 'rule',
  'moved-while-on-bar': 'rule',
  'blocked-point': 'rule',
  'early-bearoff': 'rule',
  'higher-checker-first': 'rule',
  'die-not-played': 'rule',
  'smaller-die': 'rule',
  'wrong-distance': 'rule',

  'no-draws': 'rule',
  'bad-score': 'malformed',
  'winner-short-of-length': 'rule',
  'loser-reached-length': 'rule',
  'score-contradicts-winner': 'rule',

  'bad-position-id': 'malformed',
  'bad-match-id': 'malformed',
  'bad-xgid': 'malformed',
  'impossible-position': 'rule',
  'bad-dice': 'malformed',
});
