export * from './model';
export * from './movetext';
export { SERIES_REFUSALS } from './refusals';
export { seriesGame, type SeriesGame } from './series-game';
export { chooseVariant } from './settings';
export type { SeriesState } from './state';
export type * from './turn-rules';
export type { Notation } from './transcriber';
