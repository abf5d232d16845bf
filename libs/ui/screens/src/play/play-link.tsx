import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHasRole } from '../api/session';
import { LinkButton } from '../parts/links';
import { routes } from '../routes';
import { useText } from '../text/use-text';
import styles from './play-link.module.css';

/** Nothing for a visitor, who cannot play. */
export function PlayLink(): ReactNode {
  const t = useText('play');
  return (
    useHasRole('player') && (
      <span className={styles.play}>
        <LinkButton href={routes.play}>
          <Swords />
          {t('title')}
        </LinkButton>
      </span>
    )
  );
}
