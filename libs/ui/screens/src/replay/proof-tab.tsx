import type { Match } from '@scorebook/contracts';
import { Muted } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { DiceLink } from '../match/dice-link';
import { MatchProof, OnDemand } from '../match/on-demand';
import { useText } from '../text/use-text';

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
