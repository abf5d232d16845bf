import { lazy } from 'react';
import type { FormatUi } from '../../core/format-ui';
import { lazyListing } from '../../core/listing';
import { PAIRINGS_TAB } from '../../rounds/round-view';
import { messages } from './messages';
import { WITHOUT } from './without';

export const keizerUi: FormatUi = {
  id: 'keizer',
  messages,
  name: () => 'keizer.name',
  setUp: {
    presets: [{ id: 'keizer', text: 'keizer.preset', games: ['chess', 'draughts'] }],
    Fields: lazy(async () => ({ default: (await import('./fields')).KeizerFields })),
    MoreFields: lazy(async () => ({ default: (await import('./fields')).ValueFields })),
    Shape: lazy(async () => ({ default: (await import('./fields')).KeizerShape })),
  },
  Rules: lazy(async () => ({ default: (await import('./rules')).KeizerRules })),
  tabs: () => [PAIRINGS_TAB],
  without: WITHOUT,
  standings: {
    tab: { label: 'standings.title', View: lazy(async () => ({ default: (await import('./ranking')).Ranking })) },
    Listing: lazyListing(async () => (await import('./listing')).useRankingListing),
  },
  console: {
    Rules: lazy(async () => ({ default: (await import('./gap-form')).GapForm })),
    DeadEnd: lazy(async () => ({ default: (await import('./dead-end')).DeadEnd })),
  },
  phone: { Standing: lazy(async () => ({ default: (await import('./own-place')).OwnPlace })) },
  entries: 'keizer.entries',
};
