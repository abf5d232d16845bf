import { refusalErrors } from '@scorebook/games-core';
import type { English } from './messages';

export const siteRefusal = refusalErrors<English, 'site'>('site', {
  'nothing-to-publish': 'missing',
  'name-not-unique': 'rule',
  'site-too-large': 'too-large',
  'site-needs-consent': 'conflict',
  'site-not-built': 'conflict',
  'site-busy': 'throttled',
  'embedding-off': 'missing',
  'bad-origin': 'rule',
});
