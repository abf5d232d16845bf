export { ImportFile } from './imports/import-file.command';
export { recordsFeature } from './records.feature';
export { REPORTS } from './results/reports.projection';
export { ResultReportEntity } from './results/result-report.entity';
export { ListMatches } from './search/list-matches.query';
export { KeepSheetDraft } from './sheets/keep-draft.command';
export { SaveSheet } from './sheets/sheet.commands';
