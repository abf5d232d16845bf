import type { Finding } from '@scorebook/games-core';
import type { English } from '../messages';

/** What only a record can get wrong. A play or a double that breaks a rule is reported under the code of its refusal. */
export type FindingCode = keyof English['backgammon-record'];

export const SEVERITIES: Readonly<Record<FindingCode, Finding['severity']>> = {
  truncated: 'error',
  'unreadable-text': 'error',
  'damaged-record': 'error',
  'too-many-plies': 'error',
  'nested-too-deep': 'error',
  'unsupported-variation': 'error',
  'missing-score': 'error',
  'impossible-set-up': 'error',
  'opening-double': 'error',
  'double-before-opening': 'error',
  'automatic-double-in-match': 'error',
  'out-of-turn': 'error',
  'double-unanswered': 'error',
  'answer-without-double': 'error',
  'wrong-cube-value': 'error',
  'illegal-play': 'error',
  'illegal-play-condoned': 'error',
  'play-after-end': 'error',
  'game-after-end': 'error',
  'wrong-winner': 'error',
  'wrong-points': 'error',
  'wrong-running-score': 'error',

  'broken-variation': 'warning',
  'too-many-notes': 'warning',
  'ignored-line': 'warning',
  'unclear-route': 'warning',
  'set-up-position': 'warning',
  'automatic-double-inferred': 'warning',
  'points-capped': 'warning',
  'jacoby-points': 'warning',
  'match-conceded': 'warning',
  'game-settled': 'warning',
  'starts-from-score': 'warning',
  'unfinished-game': 'warning',
  'unfinished-match': 'warning',
};
