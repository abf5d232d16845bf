import { consolationBracket, doubleEliminationBracket, knockoutBracket } from '@scorebook/competition';
import type { Format, RuleSpec, RuleSpecs } from '@scorebook/formats-core';
import { bracket } from './bracket';
import { RE_ENTRY_RULES, reEntry, type ReEntryRules } from './byes';

export interface KnockoutRules extends ReEntryRules {
  readonly thirdPlace: boolean;
}

export interface DoubleEliminationRules extends ReEntryRules {
  readonly consolationLength: number;
}

export interface ConsolationRules extends DoubleEliminationRules {
  readonly lastChance: boolean;
  readonly lastChanceLength: number;
}

const consolationLength: RuleSpec = {
  type: 'length',
  always: true,
  description: 'Of the consolation flight, or of the lower bracket in a double elimination',
};

/** Those that also hold where the knockout is a later stage. */
export const KNOCKOUT_RULES: RuleSpecs = {
  thirdPlace: { type: 'flag', always: true, description: 'The losing semi-finalists play for third place' },
};

export const knockout: Format<KnockoutRules> = {
  ...bracket,
  id: 'knockout',
  takesTeams: true,
  rules: { ...KNOCKOUT_RULES, ...RE_ENTRY_RULES },
  reEntry,
  plan: ({ entrants, rules: { thirdPlace } }) => ({ fixtures: knockoutBracket(entrants, { thirdPlace }) }),
};

export const doubleElimination: Format<DoubleEliminationRules> = {
  ...bracket,
  id: 'double-elimination',
  rules: { consolationLength, ...RE_ENTRY_RULES },
  reEntry,
  lengthIn: (section, rules) => (section === 'lower' ? rules.consolationLength : undefined),
  plan: ({ entrants }) => ({ fixtures: doubleEliminationBracket(entrants) }),
};

export const consolation: Format<ConsolationRules> = {
  ...bracket,
  id: 'consolation',
  rules: {
    lastChance: { type: 'flag', always: true, description: 'A third flight, for those who lose in the consolation' },
    consolationLength,
    lastChanceLength: {
      type: 'length',
      follows: 'consolationLength',
      always: true,
      description: 'Of the last-chance flight',
    },
    ...RE_ENTRY_RULES,
  },
  reEntry,
  lengthIn(section, rules) {
    if (section === 'consolation') return rules.consolationLength;
    return section === 'last-chance' ? rules.lastChanceLength : undefined;
  },
  plan: ({ entrants, rules }) => ({ fixtures: consolationBracket(entrants, rules) }),
};
