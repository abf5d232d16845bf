import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { AttachFileHandler } from './attach-file.command';
import { ImportedRecords } from './imported-records';
import { ImportFileHandler } from './import-file.command';
import { ImportTrfHandler } from './import-trf.command';
import { ImportsController } from './imports.controller';

@Module({
  imports: [MatchesModule, TournamentsModule],
  controllers: [ImportsController],
  providers: [ImportedRecords, AttachFileHandler, ImportFileHandler, ImportTrfHandler],
})
export class ImportsModule {}
