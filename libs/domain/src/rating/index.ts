export * from './date-match';
export * from './rating-rules';
export * from './unrated';
