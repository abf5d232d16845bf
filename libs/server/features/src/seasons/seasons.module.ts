import { Module } from '@nestjs/common';
import { MembersModule } from '../members/members.module';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { ReviseListsHandler } from './revise-lists.process';
import { GetSeasonListHandler } from './season-list.query';
import { SeasonReader } from './season-reader';
import { DiscardSeasonHandler, PublishSeasonHandler, SetUpSeasonHandler } from './season.commands';
import { GetSeasonHandler, GetSeasonPlacesHandler, ListSeasonsHandler } from './season.queries';
import { SeasonsController } from './seasons.controller';
import { GetPlacesByRoundHandler } from './tournament-tables/places-by-round.query';
import { TournamentTablesController } from './tournament-tables/tournament-tables.controller';

const COMMANDS = [DiscardSeasonHandler, PublishSeasonHandler, ReviseListsHandler, SetUpSeasonHandler];
const QUERIES = [
  GetPlacesByRoundHandler,
  GetSeasonHandler,
  GetSeasonListHandler,
  GetSeasonPlacesHandler,
  ListSeasonsHandler,
];

@Module({
  imports: [MembersModule, TournamentsModule],
  controllers: [SeasonsController, TournamentTablesController],
  providers: [SeasonReader, ...COMMANDS, ...QUERIES],
})
export class SeasonsModule {}
