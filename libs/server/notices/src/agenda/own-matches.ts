import { otherSeat, SEATS } from '@scorebook/games-core';
import type { BareSummary } from '@scorebook/server-play';

/** An unfinished match as one of its persons sees it. */
export interface OwnMatch {
  readonly summary: BareSummary;
  readonly toAct: boolean;
  readonly opponents: readonly string[];
}

/** Nothing for a match of others. In doubles, a turn is both partners'. */
export function ownMatch(summary: BareSummary, ids: readonly string[]): OwnMatch | [] {
  const { players, partners, toAct } = summary;
  const seat = SEATS.find((each) => ids.some((id) => id === players[each] || id === partners?.[each]));
  if (seat === undefined) return [];
  const opponents = [players[otherSeat(seat)], partners?.[otherSeat(seat)] ?? []].flat();
  return { summary, toAct: toAct === players[seat], opponents };
}
