import type { MatchSummary } from '@scorebook/contracts';
import { SEATS } from '@scorebook/games-core';
import type { Ending } from '@scorebook/ui-boards';
import { useMatchText } from '@scorebook/ui-text';

export function useEnding(match: MatchSummary): Ending | null {
  const { outcome, reason, drawn } = useMatchText(match);
  if (outcome === null) return null;
  return {
    winner: drawn ? null : SEATS.find((seat) => match.players[seat] === match.result?.winner),
    text: reason ? `${outcome} (${reason})` : outcome,
  };
}
