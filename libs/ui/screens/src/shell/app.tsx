'use client';

import { boardMessages } from '@scorebook/ui-boards';
import { QueryClientProvider } from '@tanstack/react-query';
import { NextIntlClientProvider } from 'next-intl';
import { Suspense, useState, type ReactNode } from 'react';
import { createQueryClient } from '../api/query-client';
import { SessionContext, useSessionQuery } from '../api/session';
import { Loaded } from '../parts/loaded';
import { en } from '../text/en';
import { Shell } from './shell';

const messages = { ...boardMessages.en, ...en };

/** Everything around a screen: its text, its data, the session and the navigation. */
export function App({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient);
  const [timeZone] = useState(() => Intl.DateTimeFormat().resolvedOptions().timeZone);
  return (
    <NextIntlClientProvider locale="en" messages={messages} timeZone={timeZone}>
      <QueryClientProvider client={client}>
        <WithSession>
          <Suspense>
            <Shell>{children}</Shell>
          </Suspense>
        </WithSession>
      </QueryClientProvider>
    </NextIntlClientProvider>
  );
}

/** No screen renders before the session is known, so none is part of the static export, and all may use `window`. */
function WithSession({ children }: { children: ReactNode }): ReactNode {
  return (
    <Loaded query={useSessionQuery()} meanwhile={<title>{messages.shell.product}</title>}>
      {(session) => <SessionContext value={session}>{children}</SessionContext>}
    </Loaded>
  );
}
