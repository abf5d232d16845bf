import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuse = refuser<English, 'ladder'>('ladder', {
  'draw-cannot-climb': 'rule',
  'drop-without-rule': 'rule',
  'ladder-has-no-ties': 'rule',

  'not-a-ladder': 'conflict',
  'ladder-not-started': 'conflict',
  'ladder-closed': 'conflict',
  'entry-by-arbiter': 'forbidden',

  'challenge-to-self': 'rule',
  'challenger-not-on-ladder': 'rule',
  'challenger-away': 'rule',
  'challenger-busy': 'rule',
  'challenger-on-top': 'rule',
  'defender-not-on-ladder': 'rule',
  'defender-below': 'rule',
  'defender-away': 'rule',
  'defender-busy': 'rule',
  'out-of-reach': 'rule',
  'rematch-today': 'rule',
  'rematch-too-soon': 'rule',

  'challenge-not-found': 'missing',
  'challenge-over': 'conflict',
  'challenge-accepted': 'conflict',
  'challenge-in-play': 'conflict',
  'colour-not-chosen': 'rule',
  'not-your-challenge': 'forbidden',
  'challenge-of-opponent': 'forbidden',
  'own-challenge': 'forbidden',
  'cancelled-by-arbiter': 'forbidden',

  'not-on-ladder': 'rule',
  'no-such-rung': 'rule',
  'step-not-undoable': 'conflict',
});
