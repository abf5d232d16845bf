export { GameFileReader, type FoundMatch } from './game-file-reader';
export { findGame, GAMES } from './games';
export { FILE_REFUSALS } from './refusals';
