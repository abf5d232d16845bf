import { reviewMessages } from '@scorebook/review';
import type { Feature } from '@scorebook/server-kernel';
import { CreateReviews } from './migrations/create-reviews';
import { ReviewDispatcher } from './reviews/review-dispatcher';
import { ReviewWorkerEntity } from './reviews/review-worker.entity';
import { ReviewEntity } from './reviews/review.entity';
import { ReviewsModule } from './reviews/reviews.module';

/** Engines' reviews of finished matches. */
export const analysisFeature: Feature = {
  name: 'analysis',
  messages: reviewMessages,
  modules: [ReviewsModule],
  tables: [
    { entity: ReviewEntity, personalData: 'none', backup: true },
    { entity: ReviewWorkerEntity, personalData: 'none' },
  ],
  migrations: [CreateReviews],
  jobs: [ReviewDispatcher],
};
