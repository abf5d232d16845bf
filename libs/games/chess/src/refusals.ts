import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuse = /* @__PURE__ */ refuser<English, 'chess'>('chess', {
  'chess-has-no-options': 'malformed',

  'fen-fields': 'rule',
  'fen-placement': 'rule',
  'fen-side': 'rule',
  'fen-castling': 'rule',
  'fen-en-passant': 'rule',
  'fen-counters': 'rule',
  'one-king-each': 'rule',
  'too-many-chessmen': 'rule',
  'pawn-on-end-rank': 'rule',
  'waiting-side-in-check': 'rule',

  'unreadable-chess-move': 'rule',
  'unknown-piece-letter': 'rule',
  'no-piece-there': 'rule',
  'own-piece-there': 'rule',
  'cannot-reach': 'rule',
  'pawn-captures-nothing': 'rule',
  'en-passant-expired': 'rule',
  'king-into-check': 'rule',
  'check-not-answered': 'rule',
  'piece-pinned': 'rule',
  'ambiguous-piece': 'rule',
  'promotion-needed': 'rule',
  'promotion-piece': 'rule',
  'not-a-promotion': 'rule',
  'castling-right-lost': 'rule',
  'castling-blocked': 'rule',
  'castling-in-check': 'rule',
  'castling-through-check': 'rule',
  'null-move-in-check': 'rule',
  'too-many-promotions': 'rule',
  'impossible-check': 'rule',
});
