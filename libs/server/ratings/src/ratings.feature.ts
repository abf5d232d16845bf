import type { Feature } from '@scorebook/server-kernel';
import { ratingsMessages } from './messages';
import { CreateRatings } from './migrations/create-ratings';
import { CreateSeasons } from './migrations/create-seasons';
import { RatingsModule } from './ratings/ratings.module';
import { resultsProjection } from './ratings/results.projection';
import { TournamentRatingsModule } from './ratings/tournament-ratings.module';
import { reviseSeasonLists } from './seasons/revise-lists.process';
import { SeasonsModule } from './seasons/seasons.module';
import { placingsProjection, seasonsProjection } from './seasons/seasons.projection';

/** Ratings, the club table and seasons. */
export const ratingsFeature: Feature = {
  name: 'ratings',
  modules: [RatingsModule, TournamentRatingsModule, SeasonsModule],
  messages: ratingsMessages,
  tables: [
    { name: 'results', personalData: 'none' },
    { name: 'result_aliases', personalData: 'none' },
    { name: 'tallies', personalData: 'none' },
    { name: 'rating_systems', personalData: 'none' },
    { name: 'rating_starts', personalData: 'none' },
    { name: 'rating_steps', personalData: 'none' },
    { name: 'rating_backlog', personalData: 'none' },
    { name: 'placings', personalData: 'none' },
    { name: 'seasons', personalData: 'none' },
    { name: 'season_places', personalData: 'none' },
  ],
  migrations: [CreateRatings, CreateSeasons],
  projections: [resultsProjection, placingsProjection, seasonsProjection],
  processManagers: [reviseSeasonLists],
};
