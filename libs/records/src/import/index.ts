export * from './annotations';
export * from './import';
export * from './join';
export * from './similarity';
export * from './pair-up';
export * from './match-description';
