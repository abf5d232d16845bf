import type { Tournament } from '@scorebook/contracts';
import { TournamentProof, TournamentTrail } from '@scorebook/ui-audit';
import { Columns } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';

export function AuditView({ tournament }: { tournament: Tournament }): ReactNode {
  return (
    <Columns>
      <TournamentTrail tournament={tournament} />
      <TournamentProof id={tournament.id} />
    </Columns>
  );
}
