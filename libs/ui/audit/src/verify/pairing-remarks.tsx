import type { Wording } from '@scorebook/messages';
import type { Sound } from '@scorebook/verify';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Remarks } from './remarks';

/** What arbiters and files decided in place of the pairing rules. */
export function PairingRemarks({
  verdict: { kind, pairings },
  wording,
}: {
  verdict: Sound;
  wording: Wording;
}): ReactNode {
  const t = useText('verify');
  const remarks = pairings.map(({ tournament, ...remark }) => ({
    ...remark,
    about: kind === 'record' ? undefined : (tournament.label ?? tournament.id),
  }));
  return <Remarks title={t('findings.pairings')} remarks={remarks} wording={wording} />;
}
