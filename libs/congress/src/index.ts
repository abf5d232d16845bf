export * from './congress';
export * from './entries';
export { congressMessages } from './messages';
export * from './placement';
export { refuse as refuseForCongress } from './refusals';
export * from './set-up';
export * from './tables';
export * from './time-control';
