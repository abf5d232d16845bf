'use client';

import { TapShield } from '@scorebook/ui-kit';
import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense, useState, type ReactNode } from 'react';
import { createQueryClient } from '../api/query-client';
import { SessionContext, useSessionQuery } from '../api/session';
import { Loaded } from '../parts/loaded';
import { LanguageProvider, useLanguage } from '../text/language-provider';
import { useText } from '../text/use-text';
import { Shell } from './shell';

/** Everything around a screen: its text, its data, the session and the navigation. */
export function App({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient);
  return (
    <QueryClientProvider client={client}>
      <LanguageProvider>
        <WithSession>
          <Suspense>
            <Shell>
              <WithText>{children}</WithText>
            </Shell>
          </Suspense>
        </WithSession>
      </LanguageProvider>
      <TapShield />
    </QueryClientProvider>
  );
}

/** On the way from a live board to another page, the navigation stays while the rest of the text loads. */
function WithText({ children }: { children: ReactNode }): ReactNode {
  const { ready, failure } = useLanguage();
  const wording = { data: ready || undefined, error: ready ? null : failure, refetch: () => location.reload() };
  return <Loaded query={wording}>{() => children}</Loaded>;
}

/**
 * No screen renders before the session and the language are known, so none is part of the static export, and all
 * may use `window`.
 */
function WithSession({ children }: { children: ReactNode }): ReactNode {
  const t = useText('shell');
  const { language, failure } = useLanguage();
  const session = useSessionQuery();
  // A script that failed to load is only asked for again by a new page.
  const wording = { data: undefined, error: failure, refetch: () => location.reload() };
  return (
    <Loaded query={language ? session : wording} meanwhile={<title>{t('product')}</title>}>
      {(known) => <SessionContext value={known}>{children}</SessionContext>}
    </Loaded>
  );
}
