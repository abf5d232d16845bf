import type { Tournament } from '@scorebook/contracts';
import { Columns } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { TournamentTrail } from '../audit/tournament-trail';
import { TournamentProof } from '../verify/proof';

export function AuditView({ tournament }: { tournament: Tournament }): ReactNode {
  return (
    <Columns>
      <TournamentTrail tournament={tournament} />
      <TournamentProof id={tournament.id} />
    </Columns>
  );
}
