import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { MembersModule } from '../members/members.module';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { AttachFileHandler } from './attach-file.command';
import { Doubles } from './doubles';
import { DoublesController } from './doubles.controller';
import { EventFinder } from './events/event-finder';
import { TableEvents } from './events/table-events';
import { TrfEvents } from './events/trf-events';
import { TrfWriter } from './events/trf-writer';
import { GameFiles } from './game-files';
import { GameJoiner } from './game-joiner';
import { ImportFileHandler } from './import-file.command';
import { ImportPlanner } from './import-planner';
import { ImportTurns } from './import-turns';
import { ImportWriter } from './import-writer';
import { ImportedRecords } from './imported-records';
import { ImportedTournaments } from './imported-tournaments';
import { ImportsController } from './imports.controller';
import { ListImportsHandler } from './list-imports.query';
import { PlayOrders } from './play-orders';
import { StoredGames } from './stored-games';
import { TableFiles } from './table-files';
import { TrfFiles } from './trf-files';
import { UndoImportHandler } from './undo-import.command';
import { WhoIsWho } from './who-is-who';

@Module({
  imports: [MatchesModule, MembersModule, TournamentsModule],
  controllers: [DoublesController, ImportsController],
  providers: [
    AttachFileHandler,
    Doubles,
    EventFinder,
    GameFiles,
    GameJoiner,
    ImportFileHandler,
    ImportPlanner,
    ImportTurns,
    ImportWriter,
    ImportedRecords,
    ImportedTournaments,
    ListImportsHandler,
    PlayOrders,
    StoredGames,
    TableEvents,
    TableFiles,
    TrfEvents,
    TrfFiles,
    TrfWriter,
    UndoImportHandler,
    WhoIsWho,
  ],
  exports: [PlayOrders, StoredGames],
})
export class ImportsModule {}
