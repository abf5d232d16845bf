import type { Feature } from '@scorebook/server-kernel';
import { LiveModule } from './live.module';
import { liveMessages } from './messages';

/** Server-sent events: the log for programs, and for pages what has changed. */
export const liveFeature: Feature = {
  name: 'live',
  modules: [LiveModule],
  messages: liveMessages,
};
