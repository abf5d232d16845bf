import { Module } from '@nestjs/common';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { GetPrizesHandler } from './get-prizes.query';
import { ListPrizesHandler } from './list-prizes.command';
import { PrizesController } from './prizes.controller';

@Module({
  imports: [TournamentsModule],
  controllers: [PrizesController],
  providers: [GetPrizesHandler, ListPrizesHandler],
})
export class PrizesModule {}
