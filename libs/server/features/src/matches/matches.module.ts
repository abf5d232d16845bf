import { Module } from '@nestjs/common';
import { ChangeClockHandler, ShowPresenceHandler } from '../clocks/clock.commands';
import { Timekeeper } from '../clocks/timekeeper';
import { AttemptLimiter } from '../identity/attempt-limiter';
import { Challenges } from './challenges';
import { GetClubTableHandler } from './club-table.query';
import { DownloadMatchHandler } from './download.query';
import { GetMatchHandler } from './get-match.query';
import { MatchRecords } from './match-records';
import { MatchSummaries } from './match-summaries';
import { MatchWriter } from './match-writer';
import { CreateMatchHandler, CreateOneDeviceMatchHandler, RenewDiceHandler, TakeActionHandler } from './match.commands';
import { MatchesController } from './matches.controller';
import { OfferRematchHandler } from './rematch.command';
import { GetReplayHandler } from './replay.query';

@Module({
  controllers: [MatchesController],
  providers: [
    AttemptLimiter,
    Challenges,
    MatchRecords,
    MatchSummaries,
    MatchWriter,
    Timekeeper,
    ChangeClockHandler,
    ShowPresenceHandler,
    OfferRematchHandler,
    CreateMatchHandler,
    CreateOneDeviceMatchHandler,
    RenewDiceHandler,
    TakeActionHandler,
    DownloadMatchHandler,
    GetClubTableHandler,
    GetMatchHandler,
    GetReplayHandler,
  ],
  exports: [MatchRecords, MatchSummaries, MatchWriter, Timekeeper],
})
export class MatchesModule {}
