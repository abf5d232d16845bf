import { ConnectionContext, useLiveUpdates, useSession } from '@scorebook/ui-api';
import { Witness } from '@scorebook/ui-audit';
import { useEntrySender } from '@scorebook/ui-console';
import { CONSOLE_PATH, routes } from '@scorebook/ui-page';
import { keptSeat, SignInPage } from '@scorebook/ui-people';
import { SignedOut, useReturnToGame } from '@scorebook/ui-play';
import { usePathname, useRouter, useSearchParams } from 'next/navigation';
import { Suspense, useEffect, type ReactNode } from 'react';
import { useText } from '../messages';
import { Header } from './header';
import { KeptEntriesNotice } from './kept-entries-notice';
import { Navigation } from './navigation';
import styles from './shell.module.css';

const WAYS_IN: readonly string[] = [routes.setup, routes.join, routes.signIn, routes.ask];
/** On a phone the board needs the room that the tab bar would take. */
const BOARD_PAGES: readonly string[] = [routes.match, routes.replay, routes.analysis, routes.sheet];
/** A wall and a sheet of paper have no navigation. */
const BARE_PAGES: readonly string[] = [routes.wall, routes.print, routes.printTable, routes.cards, '/season/print/'];

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const t = useText('shell');
  const { viewer, club, atLaptop } = useSession();
  const path = usePathname();
  const id = useSearchParams().get('id') ?? undefined;
  const admitted = viewer !== null || !club.requireSignIn;
  const router = useRouter();
  const isFirstPage = atLaptop && club.needsAdmin && !viewer && path === routes.home;
  useEffect(() => {
    if (isFirstPage) router.replace(routes.setup);
  }, [isFirstPage, router]);
  const connection = useLiveUpdates({ enabled: admitted && path !== routes.restoring, viewerId: viewer?.id });
  useEntrySender();
  useReturnToGame();
  const shutOut = !admitted && path === routes.match && id !== undefined && keptSeat()?.match === id;

  // While a backup is restored the server goes away, and everyone is signed out.
  if (path === routes.restoring)
    return (
      <div className={styles.shell}>
        <main className={styles.content}>{children}</main>
      </div>
    );
  if (admitted && BARE_PAGES.includes(path))
    return <ConnectionContext value={connection}>{children}</ConnectionContext>;
  return (
    <div className={styles.shell}>
      <a className={styles.skip} href="#content">
        {t('skip')}
      </a>
      <Header connection={admitted ? connection : null} />
      {admitted && connection === 'offline' && (
        <p className={styles.offline} role="alert">
          {t('offline')}
        </p>
      )}
      <main id="content" className={styles.content}>
        <div className={styles.notices}>
          {shutOut && <SignedOut matchId={id} />}
          <KeptEntriesNotice except={path === CONSOLE_PATH ? id : undefined} />
          <Suspense>{admitted && path !== routes.match && <Witness offline={connection === 'offline'} />}</Suspense>
        </div>
        {!isFirstPage && (admitted || WAYS_IN.includes(path) ? children : <SignInPage />)}
      </main>
      {admitted && !BOARD_PAGES.includes(path) && <Navigation layout="tabs" />}
    </div>
  );
}
