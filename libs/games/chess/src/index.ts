export { chess } from './chess';
export type * from './model';
export { CHESS_REFUSALS } from './refusals';
