import { Module } from '@nestjs/common';
import type { Feature } from '@scorebook/server-kernel';
import { LiveModule } from '@scorebook/server-live';
import { MatchesModule } from '@scorebook/server-play';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { ArenaTimer } from './arena-timer';
import { ArenaController } from './arena.controller';
import { OwnArenaView } from './own-arena.view';
import { SetPlayingHandler } from './set-playing.command';

@Module({
  imports: [LiveModule, MatchesModule, TournamentsModule],
  controllers: [ArenaController],
  providers: [ArenaTimer, OwnArenaView, SetPlayingHandler],
})
class ArenaModule {}

/** Joining an arena, its pairings and its table. */
export const arenaFeature: Feature = { name: 'arena', modules: [ArenaModule] };
