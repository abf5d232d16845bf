export { chess } from './chess';
export { chessRules } from './rules';
export type * from './model';
