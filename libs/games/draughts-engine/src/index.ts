export { isProven } from './evaluation/weights';
export type * from './model';
export { MOST_PLIES, searchDraughts } from './search-draughts';
