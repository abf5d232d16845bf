export * from './listing';
export * from './pools';
export * from './rating-list';
export * from './results';
export * from './seeding';
