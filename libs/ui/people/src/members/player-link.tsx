import type { Person, RatingPool } from '@scorebook/contracts';
import { levelOf } from '@scorebook/games-core';
import { Link } from '@scorebook/ui-kit';
import { playerUrl } from '@scorebook/ui-page';
import { useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import styles from './player-link.module.css';

/** A name that leads to its player's page. The erased and the computer have none. */
export function PlayerLink({
  person,
  pool,
}: {
  person: Pick<Person, 'id' | 'name'> & Partial<Person>;
  pool?: RatingPool;
}): ReactNode {
  const name = useNames()(person);
  if (person.name === null || levelOf(person.id)) return <span>{name}</span>;
  return (
    <Link
      className={styles.name}
      href={playerUrl(person.id, { kind: pool?.kind, variant: pool?.variant, speed: pool?.speed })}
    >
      {name}
    </Link>
  );
}
