// What an engine needs in order to search with the same generator and draw rules that judge a match.
export type { Geometry, Route, Square } from './board/geometry';
export { BLACK, EMPTY, KING, opponent, PARACHUTIST, PIECE_LETTERS, WHITE, type Colour } from './board/pieces';
export { positionAfter, type Position } from './board/position';
export { endOf, reachFrom, startOf } from './board/squares';
export { playRoute, type DraughtsPlay } from './game/play';
export { openJump } from './moves/capture-search';
export { spell } from './moves/notation';
export { outcomesOf } from './moves/outcomes';
export { legalRoutes } from './moves/routes';
