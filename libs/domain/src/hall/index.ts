export * from './refusals';
export * from './round-times';
