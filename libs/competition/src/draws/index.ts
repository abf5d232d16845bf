export * from './bracket-places';
export * from './brackets';
export * from './plan';
export * from './round-robin';
