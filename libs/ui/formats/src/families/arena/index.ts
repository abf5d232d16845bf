import { lazy } from 'react';
import type { FormatUi } from '../../core/format-ui';
import { lazyListing } from '../../core/listing';
import { GAMES_TAB } from '../../rounds/games-view';
import { messages } from './messages';
import { ArenaRules, WITHOUT } from './rules';

export const arenaUi: FormatUi = {
  id: 'arena',
  messages,
  name: () => 'arena.name',
  without: WITHOUT,
  setUp: {
    presets: [
      {
        id: 'arena',
        text: 'arena.preset',
        games: ['chess', 'draughts'],
        usual: { berserk: true },
        clock: (kind) =>
          kind === 'backgammon' ? { type: 'delay', delay: 8 } : { type: 'increment', seconds: 180, increment: 2 },
      },
    ],
    Fields: lazy(async () => ({ default: (await import('./fields')).ArenaFields })),
    MoreFields: lazy(async () => ({ default: (await import('./fields')).MoreArenaFields })),
    Shape: lazy(async () => ({ default: (await import('./fields')).ArenaShape })),
  },
  Rules: ArenaRules,
  tabs: () => [GAMES_TAB],
  standings: {
    tab: {
      label: 'arena.table.title',
      View: lazy(async () => ({ default: (await import('./table-view')).TableView })),
    },
    Listing: lazyListing(async () => (await import('./listing')).useArenaListing),
  },
  console: {
    Above: lazy(async () => ({ default: (await import('./console')).ArenaStatus })),
    Rules: lazy(async () => ({ default: (await import('./console')).DurationCard })),
  },
  phone: {
    Now: lazy(async () => ({ default: (await import('./phone')).ArenaNow })),
    Standing: lazy(async () => ({ default: (await import('./phone')).ArenaStanding })),
  },
  entries: 'arena.entries',
};
