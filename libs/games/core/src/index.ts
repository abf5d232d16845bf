export * from './computer';
export * from './file-format';
export * from './game';
export * from './limits';
export * from './refusal';
export * from './refusal-error';
export * from './seat';
export * from './takeback';
export type * from './transcriber';
