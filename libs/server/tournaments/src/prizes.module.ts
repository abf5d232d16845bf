import { Module } from '@nestjs/common';
import { ShowPrizesHandler } from './prizes/show-prizes.query';
import { ListPrizesHandler } from './prizes/list-prizes.command';
import { PrizesController } from './prizes/prizes.controller';
import { TournamentsModule } from './tournaments.module';

@Module({
  imports: [TournamentsModule],
  controllers: [PrizesController],
  providers: [ShowPrizesHandler, ListPrizesHandler],
})
export class PrizesModule {}
