import { useText } from './use-text';

/** Names the rounds of a knockout, the last three by their distance from the final. */
export function useRoundNames(rounds: number): (round: number) => string {
  const t = useText('tournament');
  return (round) => t('roundName', { round, remaining: rounds - round });
}
