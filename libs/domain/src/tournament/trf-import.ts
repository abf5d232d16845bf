export * from '../trf';
