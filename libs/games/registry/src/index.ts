export { isBinaryFile, readBinaryFile } from './binary-files';
export { FormatFinder, type Recognised } from './format-finder';
export { GameTextReader, type FoundMatch } from './game-text-reader';
export { findGame, findRules, GAMES } from './games';
export { gameMessages } from './messages';
export { refuseFile } from './refusals';
