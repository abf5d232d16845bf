export * from './model';
export * from './codes';
