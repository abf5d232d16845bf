'use client';

import { useSession } from '@scorebook/ui-api';
import { CONSOLE_PATH, routes } from '@scorebook/ui-page';
import { useRouter, useSearchParams } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { SignInPage } from './sign-in-page';

/** Only the club's own pages may follow a sign-in, whatever a link asks for. */
function ownPage(next: string | null): string {
  const known: readonly unknown[] = [...Object.values(routes), CONSOLE_PATH];
  return next && known.includes(next.replace(/\?.*/s, '')) ? next : routes.home;
}

export function SignInScreen(): ReactNode {
  const router = useRouter();
  const signedIn = useSession().viewer !== null;
  const next = ownPage(useSearchParams().get('next'));

  useEffect(() => {
    if (signedIn) router.replace(next);
  }, [signedIn, router, next]);

  return <SignInPage />;
}
