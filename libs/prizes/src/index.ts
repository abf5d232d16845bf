export * from './prize-list';
export * from './prize-winners';
export * from './side-pools';
