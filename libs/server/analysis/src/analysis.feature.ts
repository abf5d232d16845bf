import type { Feature } from '@scorebook/server-kernel';
import { CreateReviews } from './migrations/create-reviews';
import { ReviewDispatcher } from './reviews/review-dispatcher';
import { ReviewsModule } from './reviews/reviews.module';

/** Engines' reviews of finished matches. */
export const analysisFeature: Feature = {
  name: 'analysis',
  modules: [ReviewsModule],
  tables: [
    { name: 'reviews', personalData: 'none', backup: true },
    { name: 'review_workers', personalData: 'none' },
  ],
  migrations: [CreateReviews],
  jobs: [ReviewDispatcher],
};
