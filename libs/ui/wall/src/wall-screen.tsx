'use client';

import { useTournament } from '@scorebook/ui-api';
import { DocumentTitle, Loaded } from '@scorebook/ui-page';
import { useSearchParams } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { Chooser } from './chooser';
import { useText } from './messages';
import { Wall } from './wall';

const RETRY_MS = 5000;

export function WallScreen(): ReactNode {
  const id = useSearchParams().get('id');
  return id ? <WallById key={id} id={id} /> : <Chooser />;
}

function WallById({ id }: { id: string }): ReactNode {
  const t = useText('wall');
  const query = useTournament(id);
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
      <Loaded query={query}>{(tournament) => <Wall tournament={tournament} failing={isError} />}</Loaded>
    </>
  );
}
