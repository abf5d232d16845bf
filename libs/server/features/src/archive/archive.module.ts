import { Module } from '@nestjs/common';
import { DatesModule } from '../dates/dates.module';
import { MatchesModule } from '../matches/matches.module';
import { ArchiveController } from './archive.controller';
import { DownloadMatchesHandler } from './download-matches.query';
import { ListMatchesHandler } from './list-matches.query';
import { MatchSearch } from './match-search';
import { FindPeopleHandler, GetPersonHandler } from './people.queries';

/** The list of all games. The club's backup, also called its archive, belongs to the event store. */
@Module({
  imports: [DatesModule, MatchesModule],
  controllers: [ArchiveController],
  providers: [MatchSearch, DownloadMatchesHandler, FindPeopleHandler, GetPersonHandler, ListMatchesHandler],
})
export class ArchiveModule {}
