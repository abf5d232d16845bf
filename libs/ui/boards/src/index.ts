export type * from './shared/game-ui';
export * from './registry';
