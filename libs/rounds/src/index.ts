export * from './boards';
export * from './commit-to-lot';
export * from './draft-rules';
export * from './edited-draft';
export * from './pairing-rules';
export * from './round-tables';
