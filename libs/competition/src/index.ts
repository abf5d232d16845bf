export * from './ratings';
export * from './seasons';
export * from './crosstable';
export * from './draws';
export * from './pairing';
export * from './ranking';
export * from './standings';
export * from './trf';
