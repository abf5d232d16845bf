import type { Feature } from '@scorebook/server-kernel';
import { LiveModule } from './live.module';
import { liveMessages } from './messages';

/** The log as server-sent events. */
export const liveFeature: Feature = {
  name: 'live',
  modules: [LiveModule],
  messages: liveMessages,
};
