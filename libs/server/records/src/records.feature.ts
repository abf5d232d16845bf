import type { Projection } from '@scorebook/event-store';
import type { Feature } from '@scorebook/server-kernel';
import { DatesModule } from './dates/dates.module';
import { RepairDates } from './dates/repair-dates';
import { ImportsModule } from './imports/imports.module';
import { eraseFingerprints } from './imports/stored/erase-fingerprints';
import { ImportFingerprintEntity } from './imports/stored/import-fingerprint.entity';
import { ImportEntity } from './imports/stored/import.entity';
import { importsProjection } from './imports/stored/imports.projection';
import { recordsMessages } from './messages';
import { CreateImports } from './migrations/create-imports';
import { CreateResultReports } from './migrations/create-result-reports';
import { reportsProjection } from './results/reports.projection';
import { ResultReportEntity } from './results/result-report.entity';
import { ResultsModule } from './results/results.module';
import { SearchModule } from './search/search.module';
import { SheetsModule } from './sheets/sheets.module';

/** Games that were played elsewhere: imports, score sheets and reported results. Also the search of all games. */
export const recordsFeature: Feature = {
  name: 'records',
  modules: [ImportsModule, SheetsModule, ResultsModule, DatesModule, SearchModule],
  messages: recordsMessages,
  tables: [
    { entity: ImportFingerprintEntity, personalData: { erase: eraseFingerprints }, backup: true },
    { entity: ImportEntity, personalData: 'none' },
    { entity: ResultReportEntity, personalData: 'none' },
  ],
  migrations: [CreateImports, CreateResultReports],
  upgrades: [RepairDates],
  projections: [importsProjection, (): Projection => reportsProjection],
};
