import { Module } from '@nestjs/common';
import { MatchesModule } from '@scorebook/server-play';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { KeepSheetDraftHandler } from './keep-draft.command';
import { SheetDrafts } from './sheet-drafts';
import { SaveSheetHandler, WithdrawSheetHandler } from './sheet.commands';
import { GetSheetHandler, ReadSheetHandler } from './sheet.queries';
import { SheetsController } from './sheets.controller';

@Module({
  imports: [MatchesModule, TournamentsModule],
  controllers: [SheetsController],
  providers: [
    SheetDrafts,
    GetSheetHandler,
    KeepSheetDraftHandler,
    ReadSheetHandler,
    SaveSheetHandler,
    WithdrawSheetHandler,
  ],
})
export class SheetsModule {}
