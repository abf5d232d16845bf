export type * from './dialect';
export { FORFEIT_MARK } from './forfeits';
export { withLatinLetters } from './look-alikes';
export { movetextReader } from './reader';
export { gameOfMovetext } from './recognise';
export { writeMovetext } from './writer';
export { joined as joinComments, tagOf, type WrittenGame, type WrittenMove } from './written';
export { MOVETEXT_CUTS, readMovetextSection } from './sections';
