export * from './model';
export * from './codes';
export * from './rank';
export { ratingDifference } from './opponent-ratings';
