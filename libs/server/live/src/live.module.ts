import { Module } from '@nestjs/common';
import { IdentityModule } from '@scorebook/server-people';
import { ChangesController } from './changes.controller';
import { Listeners } from './stream/listeners';
import { LiveController } from './live.controller';
import { Changes } from './topics/changes';
import { TopicFinder } from './topics/topic-finder';
import { LiveViews } from './views/live-views';

@Module({
  imports: [IdentityModule],
  controllers: [ChangesController, LiveController],
  providers: [Changes, Listeners, LiveViews, TopicFinder],
  exports: [Listeners, LiveViews],
})
export class LiveModule {}
