import { datesAgree, nameKey, traitsOf, type TournamentState } from '@scorebook/domain';
import { eventsAgree } from '@scorebook/records';
import { dateOfFixture, seatedFixtures, type EventGame } from './align';

/** Of a file's event and a stored tournament. */
export interface Overlap {
  readonly names: readonly [string, string];
  /** How many games the file has. */
  readonly games: number;
  /** Their games cannot be told by name. */
  readonly erased: ReadonlySet<string>;
  /** Those that may be the tournament's. */
  readonly shared: readonly { readonly sure: boolean; readonly differs: boolean }[];
}

/** Fewer equal results than this may be chance. */
const TELLING_GAMES = 3;
const LONGEST_BREAK_MS = 120 * 86_400_000;

/** The same people often meet in the same rounds of two events, so the less the names agree, the more the results must. */
export function isSameEvent(
  state: TournamentState,
  { names: [first, second], games, erased, shared }: Overlap,
): boolean {
  const sure = shared.filter((game) => game.sure).length;
  const differing = shared.filter((game) => game.differs).length;
  const named = seatedFixtures(state).filter(({ seated }) => !seated.some((player) => erased.has(player ?? '')));
  const most = 2 * shared.length > Math.min(games, named.length);
  if (sure > 0 && nameKey(first) === nameKey(second)) return most || traitsOf(state).fromFile;
  if (sure > 0 && eventsAgree(first, second)) return most && 3 * differing <= shared.length;
  return most && 10 * differing <= shared.length && (shared.length >= TELLING_GAMES || sure === games);
}

/** Whether rows carry on a listed tournament of their name: within its dates, or with its next rounds. */
export function carriesOn(state: TournamentState, games: readonly EventGame[]): boolean {
  const stored = seatedFixtures(state).flatMap((fixture) => dateOfFixture(fixture) ?? []);
  const given = games.flatMap(({ playedOn }) => playedOn ?? []).sort();
  const [from, to, first, last] = [stored.sort()[0], stored.at(-1), given[0], given.at(-1)];
  const follows = state.published > 0 && games.every(({ round }) => round > state.published);
  if (!from || !to || !first || !last) return follows;
  if ((first <= to && from <= last) || datesAgree(first, to)) return true;
  return follows && first > to && Date.parse(first) - Date.parse(to) <= LONGEST_BREAK_MS;
}
