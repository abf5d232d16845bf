export * from './record';
export * from './refusals';
export * from './reports';
export * from './same-game';
