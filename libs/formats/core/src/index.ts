export * from './bracket-places';
export type * from './format';
export * from './pairing-rules';
export * from './rules';
export * from './stage';
export * from './table';
export * from './table-places';
export * from './traits';
