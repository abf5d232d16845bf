export * from './align';
export * from './course';
export * from './list-results';
export * from './outcomes';
export * from './same-event';
