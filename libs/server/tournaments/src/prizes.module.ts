import { Module } from '@nestjs/common';
import { GetPrizesHandler } from './prizes/get-prizes.query';
import { ListPrizesHandler } from './prizes/list-prizes.command';
import { PrizesController } from './prizes/prizes.controller';
import { TournamentsModule } from './tournaments.module';

@Module({
  imports: [TournamentsModule],
  controllers: [PrizesController],
  providers: [GetPrizesHandler, ListPrizesHandler],
})
export class PrizesModule {}
