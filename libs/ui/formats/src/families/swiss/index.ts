import type { FormatUi } from '../../core/format-ui';
import { PAIRINGS_TAB } from '../../rounds/round-view';
import { AccelerationField, allowsAcceleration, LivesFields, LivesShape, SwissFields, SwissShape } from './fields';
import { messages } from './messages';
import { LivesRules, SwissRules } from './rules';

export const swissUi: FormatUi = {
  id: 'swiss',
  messages,
  name: () => 'swiss.name',
  listsRound: true,
  setUp: {
    presets: [
      {
        id: 'clubSwiss',
        text: 'swiss.presets.club',
        games: ['chess', 'draughts'],
        fixed: { corrections: 'immediate' },
        usual: { lateByes: 1 },
      },
      { id: 'fideSwiss', text: 'swiss.presets.fide', games: [], fixed: { corrections: 'fide' } },
    ],
    Fields: SwissFields,
    MoreFields: AccelerationField,
    Shape: SwissShape,
    derivedRules: ({ rules }) => ({ accelerated: rules.accelerated && allowsAcceleration(rules) }),
  },
  Rules: SwissRules,
  tabs: () => [PAIRINGS_TAB],
};

export const livesUi: FormatUi = {
  id: 'lives',
  messages,
  name: () => 'lives.name',
  setUp: {
    presets: [{ id: 'lives', text: 'lives.preset', games: ['backgammon'] }],
    Fields: LivesFields,
    Shape: LivesShape,
  },
  Rules: LivesRules,
  tabs: () => [PAIRINGS_TAB],
};
