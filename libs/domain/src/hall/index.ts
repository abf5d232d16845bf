export * from './refusals';
export * from './round-times';
export * from './days';
