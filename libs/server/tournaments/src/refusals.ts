import { refusalErrors } from '@scorebook/games-core';
import type { English } from './messages';

export const tournamentRefusal = refusalErrors<English, 'tournaments'>('tournaments', {
  'tournament-not-found': 'missing',
  'draft-not-found': 'missing',
  'draft-changed': 'conflict',
  'round-not-reached': 'missing',
  'kept-already': 'conflict',
  'unknown-in-squad': 'rule',
  'captain-not-member': 'rule',
  'not-in-standings': 'missing',
  'format-has-no-trf': 'conflict',
  'doubles-have-no-trf': 'conflict',
  'list-has-no-trf': 'conflict',
  'bracket-has-no-table': 'conflict',
  'nothing-to-explain': 'conflict',
  'no-legal-pairing': 'conflict',
});
