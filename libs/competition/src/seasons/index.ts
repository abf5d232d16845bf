export * from './list-changes';
export * from './season-list';
export * from './season-points';
