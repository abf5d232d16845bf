export * from './career';
export { RATING_SYSTEMS, type OutsideRating, type RatingSystemName } from './system';
