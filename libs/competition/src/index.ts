export * from './bracket';
export * from './knockout-standings';
export * from './ranking';
export * from './crosstable';
export * from './pairing';
export * from './standings';
export * from './trf';
