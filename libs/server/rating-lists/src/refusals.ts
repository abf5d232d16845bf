import { refusalErrors } from '@scorebook/games-core';
import type { English } from './messages';

export const listRefusal = refusalErrors<English, 'rating-lists'>('rating-lists', {
  'list-empty': 'rule',
  'list-layout-unknown': 'rule',
  'list-cut-off': 'rule',
  'list-bad-value': 'rule',
  'list-line-too-long': 'rule',
  'list-duplicate-id': 'rule',
  'list-speed-needed': 'rule',
  'list-other-speed': 'rule',
  'list-other-month': 'rule',
  'list-too-many': 'too-large',
  'list-too-large': 'too-large',
  'zip-cut-off': 'rule',
  'zip-damaged': 'rule',
  'zip-not-one-file': 'rule',
  'zip-unsupported': 'rule',
  'list-loading': 'conflict',
  'list-interrupted': 'conflict',
  'list-no-room': 'conflict',
  'list-not-found': 'missing',
  'no-list': 'conflict',
  'list-changed': 'conflict',
  'id-not-listed': 'rule',
  'id-given-twice': 'rule',
});
