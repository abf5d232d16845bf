import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuse = /* @__PURE__ */ refuser<English, 'draughts'>('draughts', {
  'unknown-option': 'malformed',
  'bad-switch-option': 'malformed',
  'bad-number-option': 'malformed',
  'ballot-needs-english': 'rule',
  'ballot-with-position': 'rule',
  'draw-moves-fixed': 'rule',
  'bad-depth': 'malformed',

  'bad-fen': 'malformed',
  'bad-fen-entry': 'malformed',
  'square-used-twice': 'rule',
  'too-many-pieces': 'rule',
  'no-columns': 'rule',
  'misplaced-parachutist': 'rule',

  'unreadable-draughts-move': 'malformed',
  'no-such-square': 'rule',
  'empty-square': 'rule',
  'opponents-piece': 'rule',
  'parachutist-waits': 'rule',
  'square-occupied': 'rule',
  'man-moves-forward': 'rule',
  'out-of-reach': 'rule',
  'capture-compulsory': 'rule',
  'capture-most': 'rule',
  'king-must-capture': 'rule',
  'capture-goes-on': 'rule',
  'no-move-from-file': 'rule',
  'ambiguous-capture': 'rule',
  'mover-has-no-pieces': 'rule',
  'uncrowned-man': 'rule',
});

/** As much of someone's input as a refusal repeats. */
export function quoted(text: string): string {
  return text.slice(0, 40);
}
