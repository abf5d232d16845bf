export { FindingList } from './imports/finding-list';
export { ImportScreen } from './imports/import-screen';
export { Report } from './imports/report';
export { RoundDrop } from './imports/round-drop';
export { MatchList } from './matches/match-list';
export { MatchesScreen } from './matches/matches-screen';
export { PlayerFilter } from './matches/player-filter';
export { recordsCatalogue, type RecordsMessages } from './messages';
export { SheetScreen } from './sheets/sheet-screen';
