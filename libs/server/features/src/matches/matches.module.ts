import { Module } from '@nestjs/common';
import { GetClubTableHandler } from './club-table.query';
import { DownloadMatchHandler } from './download.query';
import { GetMatchHandler } from './get-match.query';
import { ListMatchesHandler } from './list-matches.query';
import { MatchRecords } from './match-records';
import { MatchSummaries } from './match-summaries';
import { MatchWriter } from './match-writer';
import { CreateMatchHandler, CreateOneDeviceMatchHandler, RenewDiceHandler, TakeActionHandler } from './match.commands';
import { MatchesController } from './matches.controller';
import { GetReplayHandler } from './replay.query';

@Module({
  controllers: [MatchesController],
  providers: [
    MatchRecords,
    MatchSummaries,
    MatchWriter,
    CreateMatchHandler,
    CreateOneDeviceMatchHandler,
    RenewDiceHandler,
    TakeActionHandler,
    DownloadMatchHandler,
    GetClubTableHandler,
    GetMatchHandler,
    GetReplayHandler,
    ListMatchesHandler,
  ],
  exports: [MatchWriter],
})
export class MatchesModule {}
