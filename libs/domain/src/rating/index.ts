export * from './date-match';
export * from './rating-rules';
export * from './speeds';
export * from './unrated';
