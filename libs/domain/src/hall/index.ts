export * from './addresses';
export * from './refusals';
export * from './round-times';
export * from './days';
export * from './appointments';
export * from './check-in';
export * from './reports';
export * from './requests';
