import { Module } from '@nestjs/common';
import { IdentityModule } from '@scorebook/server-people';
import { MatchesModule } from '@scorebook/server-play';
import { DraughtsThreadModule } from '../engines/draughts-thread';
import { ReviewsModule } from '../reviews/reviews.module';
import { AdviceController } from './advice.controller';
import { Adviser } from './adviser';
import { GetLinesHandler } from './get-lines.query';
import { PositionGuard } from './position-guard';

@Module({
  imports: [DraughtsThreadModule, IdentityModule, MatchesModule, ReviewsModule],
  controllers: [AdviceController],
  providers: [Adviser, GetLinesHandler, PositionGuard],
  exports: [Adviser, PositionGuard, ReviewsModule],
})
export class AdviceModule {}
