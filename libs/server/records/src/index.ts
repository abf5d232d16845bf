export { ImportFile } from './imports/import-file.command';
export { recordsFeature } from './records.feature';
export { ListMatches } from './search/list-matches.query';
export { KeepSheetDraft } from './sheets/keep-draft.command';
export { SaveSheet } from './sheets/sheet.commands';
