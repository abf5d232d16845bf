import { BRACKET_TAB } from '../../bracket/bracket';
import type { FormatUi } from '../../core/format-ui';
import { BracketShape, ConsolationFields, DoubleEliminationFields, KnockoutFields, ReEntryField } from './fields';
import { flightLengths, lowerLength } from './lengths';
import { messages } from './messages';
import { ConsolationRules, DoubleEliminationRules, KnockoutRules } from './rules';

export const knockoutUi: FormatUi = {
  id: 'knockout',
  messages,
  name: () => 'brackets.knockout.name',
  setUp: {
    presets: [{ id: 'knockout', text: 'brackets.knockout.preset' }],
    Fields: ReEntryField,
    MoreFields: KnockoutFields,
    Shape: BracketShape,
  },
  Rules: KnockoutRules,
  tabs: () => [BRACKET_TAB],
};

export const consolationUi: FormatUi = {
  id: 'consolation',
  messages,
  name: () => 'brackets.consolation.name',
  setUp: {
    presets: [{ id: 'consolation', text: 'brackets.consolation.preset', games: ['backgammon'] }],
    Fields: ReEntryField,
    MoreFields: ConsolationFields,
    Shape: BracketShape,
    derivedRules: flightLengths,
  },
  Rules: ConsolationRules,
  sideFlights: ({ lastChance }) => (lastChance ? ['consolation', 'last-chance'] : ['consolation']),
  tabs: () => [BRACKET_TAB],
};

export const doubleEliminationUi: FormatUi = {
  id: 'double-elimination',
  messages,
  name: () => 'brackets.doubleElimination.name',
  setUp: {
    presets: [{ id: 'doubleElimination', text: 'brackets.doubleElimination.preset', games: [] }],
    Fields: ReEntryField,
    MoreFields: DoubleEliminationFields,
    Shape: BracketShape,
    derivedRules: (plan) => ({ consolationLength: lowerLength(plan) }),
  },
  Rules: DoubleEliminationRules,
  tabs: () => [BRACKET_TAB],
};
