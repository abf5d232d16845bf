import type { RuleSpec, RuleSpecs } from '@scorebook/formats-core';
import { LIMITS } from '@scorebook/games-core';

export const SHARES = ['0', '1/6', '1/4', '1/3', '35%', '1/2', '2/3', '70%', '3/4', '1'] as const;
export const LOSS_SHARES = ['0', '2%', '3%', '4%', '5%'] as const;
export const OWN_VALUES = ['counts', 'fades', 'none'] as const;
export const REVALUATIONS = ['once', 'stable', 'none'] as const;

/** The rules for a round without a game. */
export const ABSENCE_SHARES = ['byeShare', 'clubShare', 'excusedShare', 'unexcusedShare'] as const;

export type Share = (typeof SHARES)[number] | (typeof LOSS_SHARES)[number];

interface SettledRules {
  readonly rematchGap: number;
  readonly ownValue: (typeof OWN_VALUES)[number];
  readonly revaluation: (typeof REVALUATIONS)[number];
  readonly byeShare: (typeof SHARES)[number];
  readonly clubShare: (typeof SHARES)[number];
  readonly excusedShare: (typeof SHARES)[number];
  readonly unexcusedShare: (typeof SHARES)[number];
  readonly lossShare: (typeof LOSS_SHARES)[number];
}

/** All are optional, since tournaments of other formats have none of them. */
export interface KeizerRules extends Partial<SettledRules> {
  readonly topValue?: number;
  readonly excusedLimit?: number;
}

export type FullRules = KeizerRules & SettledRules;

const USUAL_RULES: SettledRules = {
  rematchGap: 4,
  ownValue: 'counts',
  revaluation: 'once',
  byeShare: '2/3',
  clubShare: '2/3',
  excusedShare: '1/3',
  unexcusedShare: '0',
  lossShare: '0',
};

export function fullRules(rules: KeizerRules): FullRules {
  return { ...USUAL_RULES, ...rules };
}

function option(name: Exclude<keyof SettledRules, 'rematchGap'>, values: readonly string[], about: string): RuleSpec {
  return { type: 'option', values, usual: USUAL_RULES[name], description: `Keizer: ${about}` };
}

export const RULES: RuleSpecs = {
  topValue: {
    type: 'count',
    min: 1,
    max: 9999,
    description: 'Keizer: the value of the first rank. By default 1.5 times one less than the number of players',
  },
  rematchGap: {
    type: 'count',
    min: 0,
    max: LIMITS.swissRounds,
    usual: USUAL_RULES.rematchGap,
    open: true,
    description: 'Keizer: how many rounds must pass before two players meet again',
  },
  ownValue: option('ownValue', OWN_VALUES, "whether a player's own value is in the score. It fades out by round 5"),
  revaluation: option('revaluation', REVALUATIONS, 'how often earlier rounds are scored afresh after each round'),
  byeShare: option('byeShare', SHARES, "the share of one's own value for the bye"),
  clubShare: option('clubShare', SHARES, "the share of one's own value for playing for the club"),
  excusedShare: option('excusedShare', SHARES, "the share of one's own value for an excused absence"),
  unexcusedShare: option('unexcusedShare', SHARES, "the share of one's own value for an unexcused absence"),
  lossShare: option('lossShare', LOSS_SHARES, "the share of the opponent's value for a game that was played and lost"),
  excusedLimit: {
    type: 'count',
    min: 1,
    max: LIMITS.swissRounds,
    description: 'Keizer: excused absences beyond so many earn what unexcused ones do. By default there is no limit',
  },
};

/** A fixed top rises if newcomers would otherwise leave the last rank without a value. */
export function topValueFor(size: number, { topValue }: KeizerRules): number {
  return Math.max(size, topValue ?? Math.round(1.5 * (size - 1)));
}

/** With a gap of up to this, each player may meet half of the others, so everybody who is entered can be paired. */
export function longestGap(size: number): number {
  return Math.max(0, Math.ceil(size / 2) - 1);
}

/** Scores are whole numbers of parts, and so exact. Every share is whole in these, and so are three quarters of it. */
export const PARTS = 1200;

export function partsOf(share: Share): number {
  const [count = '', whole = '1'] = share.replace('%', '/100').split('/');
  return (PARTS * Number(count)) / Number(whole);
}
