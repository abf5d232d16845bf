export * from './model';
export * from './codes';
export * from './rank';
