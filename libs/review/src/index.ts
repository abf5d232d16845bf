export * from './advice';
export * from './analysis';
export * from './grades';
export * from './likeness';
export { reviewMessages } from './messages';
export * from './refusals';
export * from './request';
export * from './stored';
export * from './progress';
