import { lazy } from 'react';
import type { FormatUi } from '../../core/format-ui';
import { lazyListing } from '../../core/listing';
import { GAMES_TAB } from '../../rounds/games-view';
import { messages } from './messages';
import { derivedRules, NOT_ON_LADDER } from './options';

const setUp = (): Promise<typeof import('./set-up')> => import('./set-up');
const rules = (): Promise<typeof import('./rules')> => import('./rules');
const phone = (): Promise<typeof import('./phone')> => import('./phone');
const desk = (): Promise<typeof import('./desk')> => import('./desk');

export const ladderUi: FormatUi = {
  id: 'ladder',
  messages,
  name: () => 'ladder.name',
  without: NOT_ON_LADDER,
  entries: 'ladder.entries',
  setUp: {
    presets: [{ id: 'ladder', text: 'ladder.preset' }],
    Fields: lazy(async () => ({ default: (await setUp()).LadderFields })),
    MoreFields: lazy(async () => ({ default: (await setUp()).MoreLadderFields })),
    Shape: lazy(async () => ({ default: (await setUp()).LadderShape })),
    derivedRules,
  },
  Rules: lazy(async () => ({ default: (await rules()).LadderRules })),
  tabs: () => [GAMES_TAB],
  standings: {
    tab: { label: 'ladder.tab', View: lazy(async () => ({ default: (await import('./ladder-view')).LadderView })) },
    Listing: lazyListing(async () => (await import('./listings')).useRungListing),
  },
  sheets: [
    {
      id: 'challenges',
      label: 'ladder.challenges.title',
      Listing: lazyListing(async () => (await import('./listings')).useChallengeListing),
    },
  ],
  console: {
    Above: lazy(async () => ({ default: (await desk()).ChallengeDesk })),
    Below: lazy(async () => ({ default: (await desk()).RungDesk })),
    Rules: lazy(async () => ({ default: (await rules()).LadderRulesForm })),
  },
  phone: {
    Now: lazy(async () => ({ default: (await phone()).LadderNow })),
    Standing: lazy(async () => ({ default: (await phone()).OwnPath })),
  },
};
