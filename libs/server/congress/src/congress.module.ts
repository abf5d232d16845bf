import { Module } from '@nestjs/common';
import { IdentityModule, MembersModule } from '@scorebook/server-people';
import { RatingListsModule } from '@scorebook/server-rating-lists';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { CongressController } from './congress.controller';
import { EntrantRecords } from './entries/entrant-records';
import { EntriesController } from './entries/entries.controller';
import {
  AddEntryHandler,
  ChooseSectionHandler,
  RemoveEntryHandler,
  RenewRatingsHandler,
} from './entries/entry.commands';
import { Fields } from './entries/field';
import { EntryPlanner, ImportEntriesHandler, PreviewEntriesHandler } from './entries/import-entries.command';
import { ListEntriesHandler } from './entries/list-entries.query';
import { CongressWriter } from './set-up/congress-writer';
import { DissolveCongressHandler, SetUpCongressHandler } from './set-up/set-up.commands';
import { CongressReader } from './views/congress-reader';
import { CongressTexts } from './views/congress-texts';

@Module({
  imports: [IdentityModule, MembersModule, RatingListsModule, TournamentsModule],
  controllers: [CongressController, EntriesController],
  providers: [
    CongressReader,
    CongressTexts,
    CongressWriter,
    EntrantRecords,
    EntryPlanner,
    Fields,
    AddEntryHandler,
    ChooseSectionHandler,
    ImportEntriesHandler,
    ListEntriesHandler,
    PreviewEntriesHandler,
    RemoveEntryHandler,
    RenewRatingsHandler,
    DissolveCongressHandler,
    SetUpCongressHandler,
  ],
  exports: [CongressReader],
})
export class CongressModule {}
