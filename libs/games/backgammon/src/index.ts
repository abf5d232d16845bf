export { backgammon } from './backgammon';
export { applyStep, startingBoard } from './checkers/board';
export { parsePlay } from './checkers/judge-play';
export { legalPlays } from './checkers/legal-plays';
export { nextSteps } from './checkers/next-steps';
export { formatPlay } from './checkers/notation';
export { decodePositionId, encodePositionId } from './ids/position-id';
export { decodeXgid, encodeXgid } from './ids/xgid';
export * from './model';
