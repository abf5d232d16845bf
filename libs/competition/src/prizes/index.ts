export * from './award-prizes';
export * from './share-pool';
