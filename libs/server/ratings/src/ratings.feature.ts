import type { Feature } from '@scorebook/server-kernel';
import { ratingsMessages } from './messages';
import { AddSpeeds } from './migrations/add-speeds';
import { CreateRatings } from './migrations/create-ratings';
import { CreateSeasons } from './migrations/create-seasons';
import { MarkCancelled } from './migrations/mark-cancelled';
import { RateInMemory } from './migrations/rate-in-memory';
import { RatedMonthEntity } from './ratings/rated-month.entity';
import { RatingStartEntity } from './ratings/rating-start.entity';
import { RatingSystemEntity } from './ratings/rating-system.entity';
import { RatingsModule } from './ratings/ratings.module';
import { ResultAliasEntity } from './ratings/result-alias.entity';
import { ResultEntity } from './ratings/result.entity';
import { resultsProjection } from './ratings/results.projection';
import { SpeedsApartEntity } from './ratings/speeds-apart.entity';
import { StatedSpeedEntity } from './ratings/stated-speed.entity';
import { TallyEntity } from './ratings/tally.entity';
import { TournamentRatingsModule } from './ratings/tournament-ratings.module';
import { PlacingsEntity } from './seasons/placings.entity';
import { reviseSeasonLists } from './seasons/revise-lists.process';
import { SeasonPlaceEntity } from './seasons/season-place.entity';
import { SeasonEntity } from './seasons/season.entity';
import { SeasonsModule } from './seasons/seasons.module';
import { placingsProjection, seasonsProjection } from './seasons/seasons.projection';

/** Ratings, the club table and seasons. */
export const ratingsFeature: Feature = {
  name: 'ratings',
  modules: [RatingsModule, TournamentRatingsModule, SeasonsModule],
  messages: ratingsMessages,
  tables: [
    { entity: ResultEntity, personalData: 'none' },
    { entity: ResultAliasEntity, personalData: 'none' },
    { entity: TallyEntity, personalData: 'none' },
    { entity: RatingSystemEntity, personalData: 'none' },
    { entity: RatingStartEntity, personalData: 'none' },
    { entity: RatedMonthEntity, personalData: 'none' },
    { entity: SpeedsApartEntity, personalData: 'none' },
    { entity: StatedSpeedEntity, personalData: 'none' },
    { entity: PlacingsEntity, personalData: 'none' },
    { entity: SeasonEntity, personalData: 'none' },
    { entity: SeasonPlaceEntity, personalData: 'none' },
  ],
  migrations: [CreateRatings, CreateSeasons, RateInMemory, AddSpeeds, MarkCancelled],
  projections: [resultsProjection, placingsProjection, seasonsProjection],
  processManagers: [reviseSeasonLists],
};
