// For screens and threads that need no more of the domain than this.
export * from './federation-details';
export * from './listed';
export * from './name-key';
