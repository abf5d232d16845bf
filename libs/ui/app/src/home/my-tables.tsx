import type { Tournament } from '@scorebook/contracts';
import { useHasRole } from '@scorebook/ui-api';
import { Now, useOwnTables } from '@scorebook/ui-hall';
import { LinkButton, promptStyles } from '@scorebook/ui-kit';
import { routes, withQuery } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** The viewer's table in each of their tournaments; nothing at all when there is none. */
export function MyTables({ viewerId }: { viewerId: string }): ReactNode {
  const items = useOwnTables(viewerId).data?.items ?? [];
  return (
    items.length > 0 && (
      <div className={promptStyles.prompts} data-tables>
        {items.map((tournament) => (
          <MyTable key={tournament.id} tournament={tournament} viewerId={viewerId} />
        ))}
      </div>
    )
  );
}

function MyTable({ tournament, viewerId }: { tournament: Tournament; viewerId: string }): ReactNode {
  const t = useText('home');
  const official = useHasRole('arbiter');
  const entered = tournament.entrants.some((each) => each.id === viewerId);
  // An arbiter who does not play has no need to ask for a place.
  if (!entered && official && tournament.status !== 'draft') return null;
  return (
    <Now tournament={tournament} viewerId={viewerId}>
      {entered && <LinkButton href={withQuery(routes.myTable, { id: tournament.id })}>{t('more')}</LinkButton>}
    </Now>
  );
}
