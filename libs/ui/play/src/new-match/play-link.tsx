import { useHasRole } from '@scorebook/ui-api';
import { LinkButton } from '@scorebook/ui-kit';
import { routes } from '@scorebook/ui-page';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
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
