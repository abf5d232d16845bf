export * from './award-prizes';
export * from './prize-money';
export * from './prize-rules';
export * from './share-pool';
