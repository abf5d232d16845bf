import { lazy } from 'react';
import { BRACKET_TAB } from '../../bracket/bracket';
import type { FormatUi } from '../../core/format-ui';
import { PAIRINGS_TAB } from '../../rounds/round-view';
import { GroupsView, GroupTables } from './groups-view';
import { messages } from './messages';
import { GroupsRules } from './rules';

export const groupsKnockoutUi: FormatUi = {
  id: 'groups-knockout',
  messages,
  name: () => 'groupsKnockout.name',
  setUp: {
    presets: [{ id: 'groupsKnockout', text: 'groupsKnockout.preset', games: [] }],
    Fields: lazy(async () => ({ default: (await import('./fields')).GroupFields })),
    MoreFields: lazy(async () => ({ default: (await import('./fields')).MoreGroupFields })),
    Shape: lazy(async () => ({ default: (await import('./fields')).GroupsShape })),
  },
  Rules: GroupsRules,
  tabs: () => [{ id: 'groups', label: 'groupsKnockout.groups', View: GroupsView }, PAIRINGS_TAB, BRACKET_TAB],
  console: { Below: GroupTables },
  nextStage: 'groupsKnockout.draw',
};
