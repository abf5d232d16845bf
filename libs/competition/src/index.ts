export * from './bracket';
export * from './knockout-standings';
export * from './ranking';
