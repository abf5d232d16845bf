export type * from './model';
export { ENGINE_VERSION, MOST_PLIES, searchDraughts } from './search-draughts';
export { isProven } from './proven';
export { learnPatterns } from './training/learn-patterns';
