export type * from './game-ui';
export * from './registry';
