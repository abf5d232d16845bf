import { Module } from '@nestjs/common';
import { MembersModule } from '@scorebook/server-people';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { CongressController } from './congress.controller';
import { CongressWriter } from './set-up/congress-writer';
import { DissolveCongressHandler, SetUpCongressHandler } from './set-up/set-up.commands';
import { CongressReader } from './views/congress-reader';
import { CongressTexts } from './views/congress-texts';

@Module({
  imports: [MembersModule, TournamentsModule],
  controllers: [CongressController],
  providers: [CongressReader, CongressTexts, CongressWriter, DissolveCongressHandler, SetUpCongressHandler],
  exports: [CongressReader],
})
export class CongressModule {}
