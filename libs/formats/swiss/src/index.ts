export * from './lives';
export * from './swiss';
