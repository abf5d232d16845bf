import type { FormatTab, FormatUi } from '../../core/format-ui';
import { PAIRINGS_TAB } from '../../rounds/round-view';
import { RoundRobinFields, RoundRobinShape } from './fields';
import { LeagueView } from './league-view';
import { messages } from './messages';
import { RoundRobinRules } from './rules';

const FIXTURES_TAB: FormatTab = { id: 'fixtures', label: 'roundRobin.league.tab', View: LeagueView };

export const roundRobinUi: FormatUi = {
  id: 'round-robin',
  messages,
  name: (rules) => (rules?.league ? 'roundRobin.league.name' : 'roundRobin.name'),
  setUp: {
    presets: [
      { id: 'roundRobin', text: 'roundRobin.preset', games: ['chess', 'draughts'], fixed: { league: false } },
      {
        id: 'league',
        text: 'roundRobin.league.preset',
        games: [],
        fixed: { league: true, corrections: 'immediate' },
        usual: { cycles: 2 },
      },
    ],
    Fields: RoundRobinFields,
    Shape: RoundRobinShape,
  },
  Rules: RoundRobinRules,
  tabs: ({ rules }) => [rules.league ? FIXTURES_TAB : PAIRINGS_TAB],
};
