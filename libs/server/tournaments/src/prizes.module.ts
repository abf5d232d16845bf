import { Module } from '@nestjs/common';
import { ShowPrizesHandler } from './prizes/show-prizes.query';
import { ListPrizesHandler } from './prizes/list-prizes.command';
import { PrizesController } from './prizes/prizes.controller';
import { TournamentsModule } from './tournaments.module';
import { ListPoolsHandler, SetPaymentHandler } from './prizes/pool.commands';
import { ShowPoolsHandler } from './prizes/show-pools.query';

@Module({
  imports: [TournamentsModule],
  controllers: [PrizesController],
  providers: [ShowPrizesHandler, ListPrizesHandler, ShowPoolsHandler, ListPoolsHandler, SetPaymentHandler],
})
export class PrizesModule {}
