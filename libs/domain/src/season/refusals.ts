import { refuser } from '@scorebook/games-core';
import type { English } from '../messages';

export const refuseInSeason = refuser<English, 'season'>('season', {
  'season-not-found': 'missing',
  'season-list-not-found': 'missing',
  'season-revision-not-found': 'missing',
  'season-changed': 'conflict',
  'season-published': 'conflict',
  'season-nothing-to-publish': 'conflict',
  'season-no-points': 'rule',
  'season-points-rise': 'rule',
  'season-other-points': 'rule',
  'season-best-over-planned': 'rule',
  'season-minimum-over-planned': 'rule',
  'season-over-planned': 'rule',
  'season-unknown-tournament': 'rule',
  'season-other-game': 'rule',
});
