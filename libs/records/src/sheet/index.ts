export * from './complete';
export * from './notes';
export { contextOf, losesTrack, type SheetRow } from './read-game';
export * from './read-sheet';
export * from './refusals';
export type * from './sheet';
export * from './transcribe';
