'use client';

import { useCongress, useTournament } from '@scorebook/ui-api';
import { DocumentTitle, Loaded } from '@scorebook/ui-page';
import type { UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { Chooser } from './chooser';
import { CongressWall } from './congress-wall';
import { useText } from './messages';
import { Wall } from './wall';

const RETRY_MS = 5000;

export function WallScreen(): ReactNode {
  const query = useSearchParams();
  const [id, event] = [query.get('id'), query.get('event')];
  if (event) return <WallOfCongress key={event} id={event} />;
  return id ? <WallOfTournament key={id} id={id} /> : <Chooser />;
}

function WallOfTournament({ id }: { id: string }): ReactNode {
  const query = useTournament(id);
  return (
    <Unattended query={query}>{(tournament) => <Wall tournament={tournament} failing={query.isError} />}</Unattended>
  );
}

function WallOfCongress({ id }: { id: string }): ReactNode {
  const query = useCongress(id);
  return (
    <Unattended query={query}>{(congress) => <CongressWall congress={congress} failing={query.isError} />}</Unattended>
  );
}

function Unattended<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const t = useText('wall');
  const { isError, refetch } = query;
  // Nobody is at a wall to ask it to try again.
  useEffect(() => {
    if (!isError) return;
    const timer = setInterval(() => void refetch(), RETRY_MS);
    return () => clearInterval(timer);
  }, [isError, refetch]);

  return (
    <>
      <DocumentTitle>{t('title')}</DocumentTitle>
      <Loaded query={query}>{children}</Loaded>
    </>
  );
}
