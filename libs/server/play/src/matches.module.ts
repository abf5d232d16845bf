import { Module } from '@nestjs/common';
import { IdentityModule } from '@scorebook/server-people';
import { Arrivals } from './clocks/arrivals';
import { ChangeClockHandler, ShowPresenceHandler } from './clocks/clock.commands';
import { PresenceReports } from './clocks/presence-reports';
import { Timekeeper } from './clocks/timekeeper';
import { DownloadMatchHandler } from './matches/download.query';
import { GetBoardHandler } from './matches/get-board.query';
import { GetMatchHandler } from './matches/get-match.query';
import { MatchRecords } from './matches/match-records';
import { MatchSummaries } from './matches/match-summaries';
import { MatchWriter } from './matches/match-writer';
import { RenewDice } from './matches/renew-dice';
import { GetReplayHandler } from './matches/replay.query';
import { Challenges } from './playing/challenges';
import { LinkWaits } from './playing/link-waits';
import { CreateMatchHandler, CreateOneDeviceMatchHandler, TakeActionHandler } from './playing/match.commands';
import { MatchesController } from './playing/matches.controller';
import { OfferRematchHandler } from './playing/rematch.command';

@Module({
  imports: [IdentityModule],
  controllers: [MatchesController],
  providers: [
    Arrivals,
    Challenges,
    LinkWaits,
    MatchRecords,
    MatchSummaries,
    MatchWriter,
    PresenceReports,
    RenewDice,
    Timekeeper,
    ChangeClockHandler,
    ShowPresenceHandler,
    OfferRematchHandler,
    CreateMatchHandler,
    CreateOneDeviceMatchHandler,
    TakeActionHandler,
    DownloadMatchHandler,
    GetBoardHandler,
    GetMatchHandler,
    GetReplayHandler,
  ],
  exports: [MatchRecords, MatchSummaries, MatchWriter, Timekeeper],
})
export class MatchesModule {}
