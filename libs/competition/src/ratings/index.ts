export * from './career';
export { expectedPercent } from './elo';
export { RATING_RULES_VERSION, RATING_SYSTEMS, type OutsideRating, type RatingSystemName } from './system';
