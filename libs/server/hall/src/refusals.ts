import { refusalErrors } from '@scorebook/games-core';
import type { English } from './messages';

export const hallRefusal = refusalErrors<English, 'hall'>('hall', {
  'not-a-hall-address': 'rule',
  'played-online': 'conflict',
  'desk-is-full': 'throttled',
  'join-request-gone': 'missing',
  'sign-in-of-official': 'forbidden',
});
