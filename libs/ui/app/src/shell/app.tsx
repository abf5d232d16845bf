'use client';

import { createQueryClient, SessionContext, sessionQuery, useIsOver, useRecovery } from '@scorebook/ui-api';
import { Starting, TapShield } from '@scorebook/ui-kit';
import { Loaded, routes } from '@scorebook/ui-page';
import { LanguageProvider, useLanguage } from '@scorebook/ui-text';
import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { usePathname } from 'next/navigation';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { ALL_CATALOGUES, BOARD_CATALOGUES } from './catalogues';
import { Shell } from './shell';

/** Everything around a screen: its text, its data, the session and the navigation. */
export function App({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient);
  const catalogues = usePathname() === routes.match ? BOARD_CATALOGUES : ALL_CATALOGUES;
  return (
    <QueryClientProvider client={client}>
      <LanguageProvider catalogues={catalogues}>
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
  const isOver = useIsOver(ready ? null : failure);
  // A script that failed to load is only asked for again by a new page.
  useEffect(() => void (isOver && location.reload()), [isOver]);
  const wording = { data: ready || undefined, error: ready ? null : failure, refetch: () => location.reload() };
  return <Loaded query={wording}>{() => children}</Loaded>;
}

/**
 * No screen renders before the session and the language are known, so none is part of the static export, and all
 * may use `window`.
 */
function WithSession({ children }: { children: ReactNode }): ReactNode {
  const { language } = useLanguage();
  const session = useQuery(sessionQuery);
  useRecovery();
  const title = <title>Scorebook</title>;
  if (!language)
    return (
      <>
        {title}
        <Starting />
      </>
    );
  return (
    <Loaded query={session} meanwhile={title}>
      {(known) => <SessionContext value={known}>{children}</SessionContext>}
    </Loaded>
  );
}
