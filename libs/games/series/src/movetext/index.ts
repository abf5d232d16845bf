export type * from './dialect';
export { movetextReader } from './reader';
export { gameOfMovetext } from './recognise';
export { writeMovetext } from './writer';
export { joined as joinComments, tagOf, type WrittenGame, type WrittenMove } from './written';
export { MOVETEXT_CUTS, readMovetextSection } from './sections';
