export { chess } from './chess';
export type * from './model';
