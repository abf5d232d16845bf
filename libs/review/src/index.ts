export * from './analysis';
export * from './grades';
export { reviewMessages } from './messages';
export * from './refusals';
export * from './request';
export * from './stored';
