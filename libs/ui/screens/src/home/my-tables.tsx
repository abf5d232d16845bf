import type { ReactNode } from 'react';
import { useOwnTournaments } from '../api/hall';
import { useHasRole } from '../api/session';
import { useTournament } from '../api/tournaments';
import { LinkButton } from '../parts/links';
import { Now } from '../phone/now';
import { routes, withQuery } from '../routes';
import { useText } from '../text/use-text';
import styles from './my-matches.module.css';

/** The viewer's table in each of their tournaments; nothing at all when there is none. */
export function MyTables({ viewerId }: { viewerId: string }): ReactNode {
  const items = useOwnTournaments(viewerId).data?.items ?? [];
  return (
    items.length > 0 && (
      <div className={styles.matches} data-tables>
        {items.map(({ id }) => (
          <MyTable key={id} id={id} viewerId={viewerId} />
        ))}
      </div>
    )
  );
}

function MyTable({ id, viewerId }: { id: string; viewerId: string }): ReactNode {
  const t = useText('phone');
  const { data: tournament } = useTournament(id);
  const official = useHasRole('arbiter');
  if (!tournament) return null;
  const entered = tournament.entrants.some((each) => each.id === viewerId);
  // An arbiter who does not play has no need to ask for a place.
  if (!entered && official && tournament.status !== 'draft') return null;
  return (
    <Now tournament={tournament} viewerId={viewerId}>
      {entered && <LinkButton href={withQuery(routes.myTable, { id })}>{t('more')}</LinkButton>}
    </Now>
  );
}
