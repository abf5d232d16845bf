import type { Feature } from '@scorebook/server-kernel';
import { LiveModule } from './live.module';

/** The log as server-sent events. */
export const liveFeature: Feature = {
  name: 'live',
  modules: [LiveModule],
};
