import { reviewMessages } from '@scorebook/review';
import type { Feature } from '@scorebook/server-kernel';
import { studyMessages } from '@scorebook/study';
import { AdviceModule } from './advice/advice.module';
import { EnginePathEntity } from './engines/engine-path.entity';
import { CreateEnginePaths } from './migrations/create-engine-paths';
import { CreateReviews } from './migrations/create-reviews';
import { ProgramsModule } from './programs/programs.module';
import { MarkTournamentReviews } from './migrations/mark-tournament-reviews';
import { ReviewDispatcher } from './reviews/review-dispatcher';
import { ReviewWorkerEntity } from './reviews/review-worker.entity';
import { ReviewEntity } from './reviews/review.entity';
import { ReviewsModule } from './reviews/reviews.module';

/** Engines' reviews of finished matches, and their lines for single positions. */
export const analysisFeature: Feature = {
  name: 'analysis',
  messages: [...reviewMessages, ...studyMessages],
  modules: [ReviewsModule, AdviceModule, ProgramsModule],
  tables: [
    { entity: ReviewEntity, personalData: 'none', backup: true },
    { entity: ReviewWorkerEntity, personalData: 'none' },
    // Not backed up: a path means nothing on another machine, and restoring a file must not start a program.
    { entity: EnginePathEntity, personalData: 'none' },
  ],
  migrations: [CreateReviews, CreateEnginePaths, MarkTournamentReviews],
  jobs: [ReviewDispatcher],
};
