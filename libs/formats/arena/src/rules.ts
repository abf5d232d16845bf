import type { RuleSpecs } from '@scorebook/formats-core';

export interface ArenaRules {
  readonly minutes?: number;
  readonly streaks?: boolean;
  readonly berserk?: boolean;
}

export const USUAL_MINUTES = 60;

export const ARENA_RULES: RuleSpecs = {
  minutes: {
    type: 'count',
    min: 1,
    max: 12 * 60,
    usual: USUAL_MINUTES,
    open: true,
    description: 'How long an arena runs',
  },
  streaks: { type: 'flag', usual: true, description: 'In an arena, a game after two wins in a row counts double' },
  berserk: { type: 'flag', description: 'In an arena, a player may give up half their time for an extra point' },
};
