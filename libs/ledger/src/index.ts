export * from './canonical';
export * from './chain';
export * from './dice';
export * from './hash';
