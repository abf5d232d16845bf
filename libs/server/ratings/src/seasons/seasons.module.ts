import { Module } from '@nestjs/common';
import { MembersModule } from '@scorebook/server-people';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { ReviseListsHandler } from './revise-lists.process';
import { GetSeasonListHandler } from './season-list.query';
import { SeasonReader } from './season-reader';
import {
  ChangeSeasonHandler,
  DiscardSeasonHandler,
  PublishSeasonHandler,
  SeasonWriter,
  SetUpSeasonHandler,
} from './season.commands';
import { GetSeasonHandler, GetSeasonPlacesHandler, ListSeasonsHandler } from './season.queries';
import { SeasonsController } from './seasons.controller';

const COMMANDS = [
  ChangeSeasonHandler,
  DiscardSeasonHandler,
  PublishSeasonHandler,
  ReviseListsHandler,
  SetUpSeasonHandler,
];
const QUERIES = [GetSeasonHandler, GetSeasonListHandler, GetSeasonPlacesHandler, ListSeasonsHandler];

@Module({
  imports: [MembersModule, TournamentsModule],
  controllers: [SeasonsController],
  providers: [SeasonWriter, SeasonReader, ...COMMANDS, ...QUERIES],
})
export class SeasonsModule {}
