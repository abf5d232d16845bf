import { useSession } from '@scorebook/ui-api';
import { useFormatter } from 'next-intl';
import { use, type ReactNode } from 'react';
import { useText } from '../messages';
import { PrintingContext } from './paper';
import styles from './pages.module.css';

/** What every page of a sheet says, so that a loose one can be placed. */
export interface Heading {
  /** The tournament, season or club. */
  readonly event: string;
  readonly title: string;
  /** Under the event: the game, say. */
  readonly about?: string;
  /** Under the title: the round and the revision, say. */
  readonly edition: readonly string[];
  /** Each mark with its meaning. */
  readonly legend?: readonly (readonly [string, string])[];
}

interface PageFrameProps {
  heading: Heading;
  page: number;
  pages: number;
  children: ReactNode;
}

export function PageFrame({ heading, page, pages, children }: PageFrameProps): ReactNode {
  const t = useText('print');
  const format = useFormatter();
  const { at } = use(PrintingContext);
  const { club } = useSession();
  const { event, title, about, edition, legend = [] } = heading;
  return (
    <section className={styles.page} aria-label={t('frame.page', { page, pages })}>
      <header className={styles.header}>
        <strong>{event}</strong>
        <h2>{title}</h2>
        <p>{about}</p>
        <p>{edition.join(' · ')}</p>
      </header>
      <div className={styles.body} data-body>
        {children}
      </div>
      {legend.length > 0 && (
        <dl className={styles.legend}>
          {legend.map(([mark, meaning]) => (
            <div key={mark}>
              <dt>{mark}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      )}
      <footer className={styles.footer}>
        <span>{club.name}</span>
        <span>{t('frame.asOf', { time: format.dateTime(at, { dateStyle: 'medium', timeStyle: 'short' }) })}</span>
        <span>{t('frame.page', { page, pages })}</span>
      </footer>
    </section>
  );
}
