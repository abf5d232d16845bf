export * from './rating-rules';
export * from './unrated';
