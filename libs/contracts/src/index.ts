export * from './clocks';
export * from './common';
export * from './imports';
export * from './live';
export * from './matches';
export * from './people';
export * from './replays';
export * from './tournaments';
