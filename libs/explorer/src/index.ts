export { DEPTH, entryOf, mayChangeEntry, type MatchEntry } from './match-entry';
export { PositionIndex, type FoundGame, type Findings, type PlayerFilter } from './position-index';
export { questionAbout } from './question';
export type { Colour, Question } from './reader';
