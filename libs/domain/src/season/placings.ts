import type { Placing } from '@scorebook/competition';
import { standingsOf } from '../tournament/standings';
import { countedResult, type TournamentState } from '../tournament/state';

/** Whoever played a game, or came and won by forfeit. */
export function attendees({ fixtures }: TournamentState): Set<string | null> {
  return new Set(
    fixtures.flatMap((fixture) => {
      const result = countedResult(fixture);
      return result?.type === 'played' ? [...(fixture.seated ?? [])] : [result?.winner ?? null];
    }),
  );
}

/** The places that earn season points. Those who never came, or were disqualified, earn none and share none. */
export function placingsOf(state: TournamentState): Placing[] {
  const came = attendees(state);
  const rows = standingsOf(state).filter(({ player, status }) => came.has(player) && status !== 'disqualified');
  const holders = new Map<number, number>();
  for (const { rank } of rows) holders.set(rank, (holders.get(rank) ?? 0) + 1);
  return rows.map(({ player, rank }) => ({ player, place: rank, sharedBy: holders.get(rank) ?? 1 }));
}

/** The last day that was given with a result, or else that of its start, which may be weeks after its set-up. */
export function dayHeld({ fixtures, startedOn }: TournamentState): string {
  const days = fixtures.flatMap((fixture) => countedResult(fixture)?.playedOn ?? []);
  return days.sort().at(-1) ?? startedOn;
}
