import { Module } from '@nestjs/common';
import { AdviceModule } from '@scorebook/server-analysis';
import { IdentityModule } from '@scorebook/server-people';
import { MatchesModule } from '@scorebook/server-play';
import { ComputerPlayer } from './computer-player';
import { PracticeController } from './practice.controller';
import { GetComputerStatusHandler, GetPracticeOfferHandler } from './practice.queries';
import { PracticeRoom } from './practice-room';
import { StartPracticeHandler } from './start-practice.command';

@Module({
  imports: [AdviceModule, IdentityModule, MatchesModule],
  controllers: [PracticeController],
  providers: [ComputerPlayer, GetComputerStatusHandler, GetPracticeOfferHandler, PracticeRoom, StartPracticeHandler],
})
export class PracticeModule {}
