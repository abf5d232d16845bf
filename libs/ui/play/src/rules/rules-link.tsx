import { buttonClass, Link } from '@scorebook/ui-kit';
import { rulesUrl } from '@scorebook/ui-page';
import { useGameText } from '@scorebook/ui-text';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './rules.module.css';

interface RulesLinkProps {
  kind: string;
  variant: string;
}

/** Opens a new tab, so that the player stays at the board. */
export function RulesButton({ kind, variant }: RulesLinkProps): ReactNode {
  const t = useText('rules');
  return (
    <a className={buttonClass({ variant: 'quiet' })} href={rulesUrl(kind, variant)} target="_blank">
      <BookOpen />
      {t('title')}
    </a>
  );
}

/** Opens a new tab, so that a half-filled form is kept. */
export function RulesLink({ kind, variant }: RulesLinkProps): ReactNode {
  const t = useText('rules');
  const game = useGameText();
  return (
    <Link className={styles.link} href={rulesUrl(kind, variant)} target="_blank">
      <BookOpen />
      {t('of', { name: game.variant(kind, variant) })}
    </Link>
  );
}
