import type { Match } from '@scorebook/contracts';
import { PATIENCE_MS } from '@scorebook/dice/links';
import { useEffect, useState } from 'react';
import { awaitedRoll } from './takes-part';

/** Whether a roll has waited so long for a link that the players should be told. */
export function useLateLink(match: Match): boolean {
  const asked = awaitedRoll(match)?.version;
  const [late, setLate] = useState<number>();
  useEffect(() => {
    if (asked === undefined) return;
    const timer = setTimeout(() => setLate(asked), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [asked]);
  return asked !== undefined && late === asked;
}
