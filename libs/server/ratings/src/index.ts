export { ratingsFeature } from './ratings.feature';
export { GetClubTable } from './ratings/club-table.query';
export { RESULTS } from './ratings/results.projection';
export { REVISE_LISTS } from './seasons/revise-lists.process';
export { PublishSeason, SetUpSeason } from './seasons/season.commands';
export { SeasonEntity } from './seasons/season.entity';
export { SEASONS } from './seasons/seasons.projection';
