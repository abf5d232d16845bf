import { Module } from '@nestjs/common';
import { IdentityModule } from '@scorebook/server-people';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { AnswerChallengeHandler, MakeChallengeHandler } from './challenge.commands';
import { LadderWriter } from './ladder-writer';
import { LadderController } from './ladder.controller';
import { ShowLadderHandler, ShowLadderPlaceHandler } from './ladder.queries';
import { JoinLadderHandler, SetRungHandler, UndoLadderStepHandler } from './rung.commands';

@Module({
  imports: [IdentityModule, TournamentsModule],
  controllers: [LadderController],
  providers: [
    LadderWriter,
    AnswerChallengeHandler,
    JoinLadderHandler,
    MakeChallengeHandler,
    SetRungHandler,
    UndoLadderStepHandler,
    ShowLadderHandler,
    ShowLadderPlaceHandler,
  ],
})
export class LadderModule {}
