export { cutBracket, type Branch } from './bracket/cut-bracket';
export { legendLine, useMarks } from './bracket/marks';
export { Tree } from './bracket/tree';
export { paperCatalogue, type PaperMessages } from './messages';
export { PrintScreen } from './print-screen';
