import type { Person } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import { Link } from '../../parts/links';
import { playerUrl } from '../../routes';
import { useNames } from '../../text/use-names';
import styles from './standings.module.css';

/** A name in a table. A member's leads to their page. */
export function PlayerName({ id, name, member }: Person): ReactNode {
  const shown = useNames()({ id, name });
  if (name === null || !member) return shown;
  return (
    <Link className={styles.name} href={playerUrl(id)}>
      {shown}
    </Link>
  );
}
