import { Module } from '@nestjs/common';
import { ReviewsModule } from '../reviews/reviews.module';
import { GetEnginesHandler, SetEnginePathHandler } from './program.handlers';
import { Programs } from './programs';
import { ProgramsController } from './programs.controller';

@Module({
  imports: [ReviewsModule],
  controllers: [ProgramsController],
  providers: [GetEnginesHandler, Programs, SetEnginePathHandler],
})
export class ProgramsModule {}
