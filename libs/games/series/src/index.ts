export { seriesBoardRules } from './board-rules';
export { seriesFreePlay } from './free-play';
export * from './model';
export * from './movetext';
export { seriesGame, type SeriesGame } from './series-game';
export { chooseVariant } from './settings';
export { seatOfSide } from './state';
export type * from './turn-rules';
export type { Notation } from './transcriber';
