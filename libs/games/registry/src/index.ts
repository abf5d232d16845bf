export { GameFileReader, type FoundMatch } from './game-file-reader';
export { findGame, findRules, GAMES } from './games';
export { GameFileDecoder, type Recognised } from './game-file-decoder';
