import type { Congress } from '@scorebook/contracts';
import { LinkButton } from '@scorebook/ui-kit';
import { congressUrl, routes } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './hall-bar.module.css';

/** From one section's console to the others, and to the desk that they share. */
export function SectionLinks({ congress, current }: { congress: Congress; current: string }): ReactNode {
  const t = useText('consoleHall');
  return (
    <nav className={styles.bar} aria-label={t('bar.sections')}>
      <LinkButton size="small" variant="quiet" href={congressUrl(congress.id, 'desk')}>
        {t('bar.allSections')}
      </LinkButton>
      {congress.sections.map(({ tournament: { id, name } }) => (
        <LinkButton
          key={id}
          size="small"
          variant={id === current ? 'secondary' : 'quiet'}
          aria-current={id === current ? 'page' : undefined}
          href={routes.console(id)}
        >
          {name}
        </LinkButton>
      ))}
    </nav>
  );
}
