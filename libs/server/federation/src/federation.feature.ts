import { federationMessages } from '@scorebook/federation';
import type { Feature } from '@scorebook/server-kernel';
import { EventFactsModule } from './event-facts.module';
import { FederationModule } from './federation.module';
import { reportMessages } from './messages';

/** The rating report. */
export const federationFeature: Feature = {
  name: 'federation',
  modules: [EventFactsModule, FederationModule],
  messages: [federationMessages, reportMessages],
};
