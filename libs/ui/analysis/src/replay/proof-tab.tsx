import type { Match } from '@scorebook/contracts';
import { MatchProof } from '@scorebook/ui-audit';
import { Muted } from '@scorebook/ui-kit';
import { DiceLink, OnDemand } from '@scorebook/ui-play';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function ProofTab({ match }: { match: Match }): ReactNode {
  const t = useText('replay');
  return (
    <>
      {match.result ? (
        <OnDemand>
          <MatchProof match={match} />
        </OnDemand>
      ) : (
        <Muted>{t('noProofYet')}</Muted>
      )}
      <DiceLink match={match} />
    </>
  );
}
