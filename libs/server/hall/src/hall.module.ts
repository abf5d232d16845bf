import { Module } from '@nestjs/common';
import { IdentityModule, MembersModule } from '@scorebook/server-people';
import { MatchesModule } from '@scorebook/server-play';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { AddressController } from './address.controller';
import { DeskController } from './desk.controller';
import { CancelRegistrationHandler, RegisterPlayerHandler, WithdrawPlayerHandler } from './entry.commands';
import { JoinDesk } from './join-desk';
import { ListOwnTournamentsHandler } from './own-tournaments.query';
import { PhoneController } from './phone.controller';
import { ProposeDateHandler } from './propose-date.command';
import { ReportResultHandler } from './report-result.command';
import { AskArbiterHandler, CloseRequestHandler } from './request.commands';
import { ApproveJoinRequestHandler, IssueCardsHandler } from './sign-in.commands';

@Module({
  imports: [IdentityModule, MatchesModule, MembersModule, TournamentsModule],
  controllers: [AddressController, DeskController, PhoneController],
  providers: [
    JoinDesk,
    ApproveJoinRequestHandler,
    AskArbiterHandler,
    CancelRegistrationHandler,
    CloseRequestHandler,
    IssueCardsHandler,
    ListOwnTournamentsHandler,
    ProposeDateHandler,
    RegisterPlayerHandler,
    ReportResultHandler,
    WithdrawPlayerHandler,
  ],
})
export class HallModule {}
