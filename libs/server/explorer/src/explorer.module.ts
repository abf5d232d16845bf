import { Module } from '@nestjs/common';
import { IdentityModule } from '@scorebook/server-people';
import { MatchesModule } from '@scorebook/server-play';
import { ExplorePositionHandler } from './explore-position.query';
import { ExplorerController } from './explorer.controller';
import { Openings } from './openings';

@Module({
  imports: [IdentityModule, MatchesModule],
  controllers: [ExplorerController],
  providers: [ExplorePositionHandler, Openings],
})
export class ExplorerModule {}
