export * from './career';
export { FIRST_RATING, RATING_SYSTEMS, type OutsideRating, type RatingSystemName, type ShownRating } from './system';
