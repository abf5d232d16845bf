export * from './award-prizes';
