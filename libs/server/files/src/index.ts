export { encodingChoice, type EncodingChoice } from './encoding-choice';
export { readGameFile, type GameFileStep } from './game-file';
export { fileMessages } from './messages';
export { checkEncoding, decodeText, Decoder, EncodingSample, type DecodedText } from './text';
export { findHeadingRow, headingKey, isValue } from './spreadsheets/headings';
export { placeColumns, sampleOf, tableLayout, type LayoutOptions, type TableLayout } from './spreadsheets/layout';
export { readSheet, workbookType } from './spreadsheets/read-sheet';
export {
  filled,
  isNothing,
  labelsIn,
  mostOf,
  plain,
  type Merge,
  type Pause,
  type Row,
  type Table,
  type TableKind,
} from './spreadsheets/table';
export { brief, sheetProblem } from './spreadsheets/wording';
export { csvOf, unguarded, type CsvCell } from './spreadsheets/write-csv';
