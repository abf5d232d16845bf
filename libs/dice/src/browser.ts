export { chainFrom } from './chain';
export * from './keeper';
export * from './memory';
