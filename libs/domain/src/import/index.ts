export * from './annotations';
export * from './import';
export * from './join';
export * from './likeness';
export * from './pair-up';
export * from './sighting';
