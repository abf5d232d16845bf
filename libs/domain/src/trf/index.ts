export { trfOf } from './export';
export * from './notes';
export * from './questions';
export { replayTrf } from './replay';
export { trfSetup } from './set-up';
export type * from './source';
