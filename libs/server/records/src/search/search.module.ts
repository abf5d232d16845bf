import { Module } from '@nestjs/common';
import { MatchesModule } from '@scorebook/server-play';
import { DownloadMatchesHandler } from './download-matches.query';
import { ListMatchesHandler } from './list-matches.query';
import { MatchSearch } from './match-search';
import { FindPeopleHandler, GetPersonHandler } from './people.queries';
import { SearchController } from './search.controller';

@Module({
  imports: [MatchesModule],
  controllers: [SearchController],
  providers: [MatchSearch, DownloadMatchesHandler, FindPeopleHandler, GetPersonHandler, ListMatchesHandler],
})
export class SearchModule {}
