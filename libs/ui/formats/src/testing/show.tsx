import type { Session, Standings } from '@scorebook/contracts';
import { SessionContext, standingsQuery } from '@scorebook/ui-api';
import { boardMessages } from '@scorebook/ui-boards';
import { fixturesCatalogue } from '@scorebook/ui-fixtures';
import { pageCatalogue } from '@scorebook/ui-page';
import { commonCatalogue } from '@scorebook/ui-text';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { act, render } from '@testing-library/react';
import { SearchParamsContext } from 'next/dist/shared/lib/hooks-client-context.shared-runtime';
import { NextIntlClientProvider } from 'next-intl';
import { Suspense, type ReactNode } from 'react';
import { formatsCatalogue } from '../messages';
import { familiesCatalogue } from '../registry/catalogue';

const CATALOGUES = [commonCatalogue, pageCatalogue, fixturesCatalogue, formatsCatalogue, familiesCatalogue];
const VISITOR: Session = {
  viewer: null,
  csrfToken: null,
  club: { name: null, requireSignIn: false, needsAdmin: false, demo: false },
};
const NO_STANDINGS: Standings = { position: 0, tiebreaks: [], rows: [], annulled: [] };

/** Renders a part as a visitor sees it. A message that is missing, or lacks an argument, fails the test. */
export async function show(
  part: ReactNode,
  { language = 'en', standings = NO_STANDINGS }: { language?: 'en' | 'hu'; standings?: Standings } = {},
): Promise<HTMLElement> {
  const loaded = await Promise.all(CATALOGUES.map(async (catalogue) => (await catalogue(language)).default));
  const messages = Object.assign({}, await boardMessages(language), ...loaded);
  const client = new QueryClient({ defaultOptions: { queries: { staleTime: Infinity, gcTime: Infinity } } });
  client.setQueryData(standingsQuery('cup').queryKey, standings);
  const fail = (error: Error): never => {
    throw error;
  };
  // jsdom lays nothing out, and so has no scrolling.
  Element.prototype.scrollTo = () => undefined;
  const { container } = await act(async () =>
    render(
      <QueryClientProvider client={client}>
        <NextIntlClientProvider locale={language} messages={messages} timeZone="UTC" onError={fail}>
          <SessionContext value={VISITOR}>
            <SearchParamsContext value={new URLSearchParams({ id: 'cup' })}>
              <Suspense>{part}</Suspense>
            </SearchParamsContext>
          </SessionContext>
        </NextIntlClientProvider>
      </QueryClientProvider>,
    ),
  );
  return container;
}
