import { Module } from '@nestjs/common';
import { MembersModule } from '@scorebook/server-people';
import { MatchesModule } from '@scorebook/server-play';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { AttachFileHandler } from './attach-file.command';
import { Doubles } from './doubles';
import { DoublesController } from './doubles.controller';
import { EventFinder } from './events/event-finder';
import { TableEvents } from './events/table-events';
import { GameFiles } from './game-files/game-files';
import { ImportFileHandler, PreviewImportHandler, UploadReader } from './import-file.command';
import { ImportMutex } from './import-mutex';
import { ImportWriter } from './import-writer';
import { ImportedTournaments } from './imported-tournaments';
import { ImportsController } from './imports.controller';
import { ListImportsHandler } from './list-imports.query';
import { GameJoiner } from './planning/game-joiner';
import { IdleGuests } from './planning/idle-guests';
import { ImportPlanner } from './planning/import-planner';
import { WhoIsWho } from './planning/who-is-who';
import { ImportedRecords } from './stored/imported-records';
import { PlayOrders } from './stored/play-orders';
import { StoredGames } from './stored/stored-games';
import { TableFiles } from './tables/table-files';
import { TrfEvents } from './trf/trf-events';
import { TrfFiles } from './trf/trf-files';
import { TrfWriter } from './trf/trf-writer';
import { UndoImportHandler } from './undo-import.command';

@Module({
  imports: [MatchesModule, MembersModule, TournamentsModule],
  controllers: [DoublesController, ImportsController],
  providers: [
    AttachFileHandler,
    Doubles,
    EventFinder,
    GameFiles,
    GameJoiner,
    IdleGuests,
    ImportFileHandler,
    ImportPlanner,
    ImportMutex,
    ImportWriter,
    ImportedRecords,
    ImportedTournaments,
    ListImportsHandler,
    PlayOrders,
    PreviewImportHandler,
    StoredGames,
    TableEvents,
    TableFiles,
    TrfEvents,
    TrfFiles,
    TrfWriter,
    UndoImportHandler,
    UploadReader,
    WhoIsWho,
  ],
  exports: [PlayOrders, StoredGames],
})
export class ImportsModule {}
