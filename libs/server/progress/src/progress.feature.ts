import type { Feature } from '@scorebook/server-kernel';
import { ProgressModule } from './progress.module';

/** What the reviews add up to, for a player and for a tournament. */
export const progressFeature: Feature = { name: 'progress', modules: [ProgressModule] };
