import type { TournamentSummary } from '@scorebook/contracts';
import { Badge, Item } from '@scorebook/ui-kit';
import { useNames } from '@scorebook/ui-text';
import { TournamentFacts, TournamentStatus } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { paths, useSite } from '../frame/site';
import { useText } from '../messages';

export function TournamentItem({ tournament, note }: { tournament: TournamentSummary; note?: string }): ReactNode {
  const t = useText('tournaments');
  const site = useText('site');
  const nameOf = useNames();
  const { root, pages } = useSite();
  const { id, name, winner, status } = tournament;
  return (
    <Item
      href={pages.has(id) ? root + paths.tournament(id) : undefined}
      title={name}
      details={
        <TournamentFacts
          tournament={{ ...tournament, congress: undefined }}
          extra={[note, winner && t('wonBy', { name: nameOf(winner) })].filter(Boolean).join(' · ')}
        />
      }
    >
      {status === 'draft' ? <Badge>{site('notStarted')}</Badge> : <TournamentStatus tournament={tournament} />}
    </Item>
  );
}
