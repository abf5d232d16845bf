export { trfOf } from './export';
export * from './notes';
export * from './questions';
export { dateOfRound, dayAtEdge, trfGames, type TrfGame } from './games';
export { replayTrf } from './replay';
export { reviseTrf } from './revise';
export { trfSetup } from './set-up';
export type * from './source';
