import type { RuleSpecs } from '@scorebook/formats-core';

export interface LadderRules {
  readonly reach?: number;
  readonly onWin?: 'take' | 'swap';
  readonly onDraw?: 'stay' | 'below' | 'up-one';
  readonly onRefusal?: 'loss' | 'drop';
  readonly refusalDrop?: number;
  readonly playDays?: number;
  readonly rechallenge?: 'after-another' | 'next-day' | 'at-once';
  readonly idleDays?: number;
  readonly firstMove?: 'challenger' | 'alternating' | 'choice';
  readonly selfEntry?: boolean;
}

export type Terms = Required<LadderRules>;

export const USUAL_TERMS: Terms = {
  reach: 3,
  onWin: 'take',
  onDraw: 'stay',
  onRefusal: 'loss',
  refusalDrop: 1,
  playDays: 14,
  rechallenge: 'after-another',
  idleDays: 31,
  firstMove: 'challenger',
  selfEntry: true,
};

/** Those that the rungs are worked out by are fixed at the start, since a change would rewrite the past. */
export const LADDER_RULES: RuleSpecs = {
  reach: {
    type: 'count',
    min: 0,
    max: 100,
    usual: USUAL_TERMS.reach,
    open: true,
    description: 'How many rungs up a player may challenge; 0 for any number',
  },
  onWin: {
    type: 'option',
    values: ['take', 'swap'],
    usual: USUAL_TERMS.onWin,
    description: "A challenger who wins takes the defender's rung, and those between drop one; or the two swap",
  },
  onDraw: {
    type: 'option',
    values: ['stay', 'below', 'up-one'],
    usual: USUAL_TERMS.onDraw,
    description: 'After a draw the challenger stays, goes just below the defender, or goes up one but not past them',
  },
  onRefusal: {
    type: 'option',
    values: ['loss', 'drop'],
    usual: USUAL_TERMS.onRefusal,
    open: true,
    description: 'A defender who refuses, or does not answer in time, loses by forfeit or drops by `refusalDrop`',
  },
  refusalDrop: {
    type: 'count',
    min: 1,
    max: 100,
    open: true,
    description: 'How many rungs a refusal costs where `onRefusal` is `drop`; by default 1',
  },
  playDays: {
    type: 'count',
    min: 0,
    max: 365,
    usual: USUAL_TERMS.playDays,
    open: true,
    description: 'The days in which a challenge is to be answered and played; 0 for the same day',
  },
  rechallenge: {
    type: 'option',
    values: ['after-another', 'next-day', 'at-once'],
    usual: USUAL_TERMS.rechallenge,
    open: true,
    description: 'Two players meet again once either has played someone else, on another day, or at once',
  },
  idleDays: {
    type: 'count',
    min: 0,
    max: 365,
    usual: USUAL_TERMS.idleDays,
    open: true,
    description: 'A player drops one rung for each span of so many days without a game; 0 for never',
  },
  firstMove: {
    type: 'option',
    values: ['challenger', 'alternating', 'choice'],
    usual: USUAL_TERMS.firstMove,
    open: true,
    description: 'Who has White in a challenge: the challenger, each of the two in turn, or whom the defender chooses',
  },
  selfEntry: {
    type: 'flag',
    usual: USUAL_TERMS.selfEntry,
    open: true,
    description: 'Members may join the ladder by themselves',
  },
};

export function termsOf(rules: LadderRules): Terms {
  const names = Object.keys(USUAL_TERMS) as (keyof Terms)[];
  return Object.fromEntries(names.map((name) => [name, rules[name] ?? USUAL_TERMS[name]])) as Terms;
}
