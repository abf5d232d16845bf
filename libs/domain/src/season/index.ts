export * from './placings';
export * from './publish';
export * from './season';
export * from './set-up';
export { refuseInSeason } from './refusals';
