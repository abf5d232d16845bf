// A live board needs both, so they are fetched as one.
export { backgammonBoardRules as rules } from '@scorebook/backgammon';
export { Table } from './table/table';
