export { chess } from './chess';
export { chessFreePlay } from './free-play';
export { chessRules } from './rules';
export type * from './model';
