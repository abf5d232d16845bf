import { useSession } from '@scorebook/ui-api';
import { useFormatter, useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { paths, useSite, type Site } from './site';
import styles from './frame.module.css';

function Head({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <head>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title}</title>
      {children}
    </head>
  );
}

export function useClubName(): string {
  const common = useText('common');
  return useSession().club.name ?? common('product');
}

/** With its zone, since the reader may be in another. */
export function useMoment(): (instant: Date | string) => string {
  const format = useFormatter();
  return (instant) =>
    format.dateTime(new Date(instant), {
      year: 'numeric',
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
      timeZoneName: 'short',
    });
}

interface DocumentProps {
  title: string;
  /** For the browser's tab, where the title alone does not tell the page from its neighbours. */
  subtitle?: string;
  lead?: ReactNode;
  /** What this page is part of. */
  above?: { readonly path: string; readonly text: string };
  part?: Site['menu'][number]['name'];
  replays?: boolean;
  children: ReactNode;
}

export function Document({ title, subtitle, lead, above, part, replays, children }: DocumentProps): ReactNode {
  const t = useText('site');
  const seasons = useText('seasons');
  const { root, menu, madeAt } = useSite();
  const club = useClubName();
  return (
    <html lang={useLocale()}>
      <Head title={[...new Set([subtitle, title, club])].filter(Boolean).join(' · ')}>
        <link rel="icon" href={`${root}assets/icon.svg`} />
        <link rel="stylesheet" href={`${root}assets/site.css`} />
        {replays && <link rel="stylesheet" href={`${root}assets/replay.css`} />}
        {replays && <script defer src={`${root}assets/replay.js`} />}
      </Head>
      <body className={styles.body}>
        <header className={styles.masthead}>
          <div>
            <a className={styles.club} href={root + paths.home}>
              {club}
            </a>
            {menu.length > 1 && (
              <nav aria-label={t('menu')}>
                {menu.map(({ name, path }) => (
                  <a key={name} href={root + path} aria-current={name === (part ?? 'home') || undefined}>
                    {name === 'seasons' ? seasons('title') : t(name)}
                  </a>
                ))}
              </nav>
            )}
          </div>
        </header>
        <main className={styles.main}>
          <header className={styles.heading} data-small={replays}>
            {above && <a href={root + above.path}>{above.text}</a>}
            <h1>{title}</h1>
            {lead && <p>{lead}</p>}
          </header>
          {children}
        </main>
        <footer className={styles.footer}>
          {t('madeAt', { when: useMoment()(madeAt) })} <a href={`${root}assets/licences.txt`}>{t('licences')}</a>
        </footer>
      </body>
    </html>
  );
}

/** A page for another site's frame. */
export function Embedded({ title, style, children }: { title: string; style: string; children: ReactNode }): ReactNode {
  return (
    // Most sites are light, whatever the reader's device prefers.
    <html lang={useLocale()} data-theme="light">
      <Head title={title}>
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </Head>
      <body className={styles.body}>
        <main className={styles.embedded}>
          <header className={styles.heading} data-small>
            <h1>{title}</h1>
            <p>{useClubName()}</p>
          </header>
          {children}
        </main>
      </body>
    </html>
  );
}
