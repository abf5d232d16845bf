export * from './analysis';
export * from './grades';
export * from './refusals';
export * from './request';
export * from './stored';
