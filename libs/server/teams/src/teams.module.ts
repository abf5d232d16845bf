import { Module } from '@nestjs/common';
import { IdentityModule } from '@scorebook/server-people';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { GiveLineUpHandler } from './line-up.commands';
import { GiveAwardHandler, GivePenaltyHandler, UndoAwardHandler, UndoPenaltyHandler } from './ruling.commands';
import { ChangeTeamHandler, EnterTeamHandler } from './squad.commands';
import { GetLineUpHandler, GetRulingsHandler, ShowPlayersByBoardHandler } from './team.queries';
import { TeamsController } from './teams.controller';

@Module({
  imports: [IdentityModule, TournamentsModule],
  controllers: [TeamsController],
  providers: [
    ChangeTeamHandler,
    EnterTeamHandler,
    GiveAwardHandler,
    GiveLineUpHandler,
    GivePenaltyHandler,
    UndoAwardHandler,
    UndoPenaltyHandler,
    GetLineUpHandler,
    GetRulingsHandler,
    ShowPlayersByBoardHandler,
  ],
})
export class TeamsModule {}
