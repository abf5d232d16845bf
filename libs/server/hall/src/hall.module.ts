import { Module } from '@nestjs/common';
import { LiveModule } from '@scorebook/server-live';
import { IdentityModule, MembersModule } from '@scorebook/server-people';
import { MatchesModule } from '@scorebook/server-play';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { AddressController } from './address.controller';
import { DeskController } from './desk.controller';
import {
  CancelRegistrationHandler,
  RegisterPlayerHandler,
  SetAbsenceHandler,
  WithdrawPlayerHandler,
} from './entry.commands';
import { JoinDesk } from './join-desk';
import { PhoneController } from './phone.controller';
import { ProposeDateHandler } from './propose-date.command';
import { ReportResultHandler } from './report-result.command';
import { AskArbiterHandler, CloseRequestHandler } from './request.commands';
import { ApproveJoinRequestHandler, IssueCardsHandler } from './sign-in.commands';
import { OverviewView } from './views/overview.view';
import { OwnStandingView } from './views/own-standing.view';
import { OwnTablesView } from './views/own-tables.view';
import { OwnTournamentFinder } from './views/own-tournament-finder';
import { ViewsController } from './views/views.controller';

@Module({
  imports: [IdentityModule, LiveModule, MatchesModule, MembersModule, TournamentsModule],
  controllers: [AddressController, DeskController, PhoneController, ViewsController],
  providers: [
    JoinDesk,
    OverviewView,
    OwnStandingView,
    OwnTablesView,
    OwnTournamentFinder,
    ApproveJoinRequestHandler,
    AskArbiterHandler,
    CancelRegistrationHandler,
    CloseRequestHandler,
    IssueCardsHandler,
    ProposeDateHandler,
    RegisterPlayerHandler,
    SetAbsenceHandler,
    ReportResultHandler,
    WithdrawPlayerHandler,
  ],
})
export class HallModule {}
