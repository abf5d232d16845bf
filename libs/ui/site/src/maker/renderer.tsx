import type { Session, SiteLook } from '@scorebook/contracts';
import { analysisCatalogue } from '@scorebook/ui-analysis';
import { read, SessionContext } from '@scorebook/ui-api';
import { boardMessages } from '@scorebook/ui-boards';
import { congressCatalogue } from '@scorebook/ui-congress';
import { fixturesCatalogue } from '@scorebook/ui-fixtures';
import { familiesCatalogue, formatsCatalogue } from '@scorebook/ui-formats';
import { pageCatalogue } from '@scorebook/ui-page';
import { peopleCatalogue } from '@scorebook/ui-people';
import { playCatalogue } from '@scorebook/ui-play';
import { ratingsCatalogue } from '@scorebook/ui-ratings';
import { resultsCatalogue } from '@scorebook/ui-results';
import { seasonsCatalogue } from '@scorebook/ui-seasons';
import { teamsCatalogue } from '@scorebook/ui-teams';
import { commonCatalogue } from '@scorebook/ui-text';
import { tournamentsCatalogue } from '@scorebook/ui-tournaments';
import { QueryClient, QueryClientProvider, type Query, type QueryObserverOptions } from '@tanstack/react-query';
import { NextIntlClientProvider, type AbstractIntlMessages } from 'next-intl';
import type { ReactNode } from 'react';
import { prerender } from 'react-dom/static';
import { SiteContext, type Site } from '../frame/site';
import { siteCatalogue } from '../messages';

const CATALOGUES = [
  commonCatalogue,
  analysisCatalogue,
  congressCatalogue,
  familiesCatalogue,
  fixturesCatalogue,
  formatsCatalogue,
  pageCatalogue,
  peopleCatalogue,
  playCatalogue,
  ratingsCatalogue,
  resultsCatalogue,
  seasonsCatalogue,
  siteCatalogue,
  teamsCatalogue,
  tournamentsCatalogue,
];

function isAwaited({ state, options }: Query): boolean {
  return state.status === 'pending' && (options as QueryObserverOptions).enabled !== false;
}

function fail(error: unknown): never {
  throw error;
}

/** Turns pages into HTML. They may use any hook or view of the screens, also one that reads the API by itself. */
export class Renderer {
  private readonly client = new QueryClient({ defaultOptions: { queries: { retry: false, networkMode: 'always' } } });

  private constructor(
    private readonly look: SiteLook,
    private readonly messages: AbstractIntlMessages,
    private readonly session: Session,
  ) {}

  static async start({ language, timeZone }: SiteLook): Promise<Renderer> {
    const parts = await Promise.all(CATALOGUES.map(async (catalogue) => (await catalogue(language)).default));
    return new Renderer(
      { language, timeZone: timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone },
      Object.assign(await boardMessages(language), ...parts),
      await read('GET /session'),
    );
  }

  /** Renders again for as long as the page asks for something that has not been read. */
  async html(page: ReactNode, site: Site): Promise<string> {
    const cache = this.client.getQueryCache();
    for (;;) {
      const html = await this.once(page, site);
      const awaited = cache.getAll().filter(isAwaited);
      if (awaited.length === 0) {
        this.client.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'GET /namesakes' });
        // React's marks between texts are for hydration, which these pages never have.
        return html.replaceAll('<!-- -->', '');
      }
      for (const query of awaited) await query.fetch();
    }
  }

  private async once(page: ReactNode, site: Site): Promise<string> {
    const { language, timeZone } = this.look;
    const faults: unknown[] = [];
    const { prelude } = await prerender(
      <QueryClientProvider client={this.client}>
        <NextIntlClientProvider locale={language} messages={this.messages} timeZone={timeZone} onError={fail}>
          <SessionContext value={this.session}>
            <SiteContext value={site}>{page}</SiteContext>
          </SessionContext>
        </NextIntlClientProvider>
      </QueryClientProvider>,
      // React would send a large part that had to wait as a script, which moves it into place.
      { progressiveChunkSize: Infinity, onError: (error) => void faults.push(error) },
    );
    return faults.length > 0 ? fail(faults[0]) : new Response(prelude).text();
  }
}
