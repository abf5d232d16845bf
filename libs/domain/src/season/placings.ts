import type { Placing } from '@scorebook/competition';
import { isWholeDate, UNKNOWN_DATE } from '../match/play-date';
import { bestEntries, personsOf } from '../tournament/entrants';
import { standingsOf } from '../tournament/standings';
import { countedResult, type FixtureState, type TournamentState } from '../tournament/state';

/** Whoever played a game, or came and won by forfeit. */
export function attendees({ fixtures }: TournamentState): Set<string | null> {
  return new Set(
    fixtures.flatMap((fixture) => {
      const result = countedResult(fixture);
      return result?.type === 'played' ? [...(fixture.seated ?? [])] : [result?.winner ?? null];
    }),
  );
}

/**
 * The places that earn persons season points: each partner's in full, and that of a person's best entry. Those who never
 * came, or were disqualified, earn none and share none.
 */
export function placingsOf(state: TournamentState): Placing[] {
  if (state.cancellation || state.squads) return [];
  const came = attendees(state);
  const rows = bestEntries(
    state,
    standingsOf(state).filter(({ player }) => came.has(player)),
  );
  const holders = new Map<number, number>();
  for (const { rank } of rows) holders.set(rank, (holders.get(rank) ?? 0) + 1);
  return rows.flatMap(({ player: entrant, rank }) =>
    personsOf(state, entrant).map((player) => ({ player, place: rank, sharedBy: holders.get(rank) ?? 1 })),
  );
}

function dayGiven(fixture: FixtureState): string {
  return countedResult(fixture)?.playedOn ?? UNKNOWN_DATE;
}

function isDated(fixture: FixtureState): boolean {
  return dayGiven(fixture) !== UNKNOWN_DATE;
}

function isGameFromFile(fixture: FixtureState): boolean {
  const result = countedResult(fixture);
  return result?.type === 'played' && result.source === 'file';
}

function isOwnGame(fixture: FixtureState): boolean {
  return countedResult(fixture)?.type === 'played' && !isGameFromFile(fixture);
}

/**
 * The day on which a tournament was held: the last date given with a result, or else the day of its start. Null if all
 * its games came from files that give no whole date, since its start is then only the day of the import.
 */
export function dayHeld({ fixtureList, startedOn }: TournamentState): string | null {
  const last = [...new Set(fixtureList.where(isDated).map(dayGiven))].sort().at(-1) ?? null;
  if (!fixtureList.some(isOwnGame) && fixtureList.some(isGameFromFile)) return isWholeDate(last) ? last : null;
  return last ?? startedOn;
}

/** The day of its start, unless files give earlier dates. Null where its games came from a file without any. */
export function dayBegun({ fixtures, startedOn }: TournamentState): string | null {
  const dates = fixtures.flatMap(({ results: [first] }) => (first?.source === 'file' ? (first.playedOn ?? []) : []));
  const known = dates.filter((date) => date !== UNKNOWN_DATE);
  return dates.length > 0 && known.length === 0 ? null : ([startedOn, ...known].sort()[0] ?? null);
}
