import { Module } from '@nestjs/common';
import { IdentityModule, MembersModule } from '@scorebook/server-people';
import { MatchesModule } from '@scorebook/server-play';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { AddressController } from './address.controller';
import { DeskController } from './desk.controller';
import { JoinDesk } from './join-desk';
import { ListOwnTournamentsHandler } from './own-tournaments.query';
import { PhoneController } from './phone.controller';
import { TakePlayerStepHandler } from './player-step.command';
import { ReportResultHandler } from './report-result.command';
import { ApproveJoinRequestHandler, IssueCardsHandler } from './sign-in.commands';

@Module({
  imports: [IdentityModule, MatchesModule, MembersModule, TournamentsModule],
  controllers: [AddressController, DeskController, PhoneController],
  providers: [
    JoinDesk,
    ApproveJoinRequestHandler,
    IssueCardsHandler,
    ListOwnTournamentsHandler,
    ReportResultHandler,
    TakePlayerStepHandler,
  ],
})
export class HallModule {}
