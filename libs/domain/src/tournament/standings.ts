import {
  bracketPlaces,
  feederOf,
  isLoss,
  ranked,
  rankPlayers,
  type BracketPlace,
  type RankedPlayer,
  type RoundEntry,
  type Section,
} from '@scorebook/competition';
import { crosstableOf, eliminationRounds } from './crosstable';
import { waitingFixture } from './evolve-fixture';
import { FixtureList } from './fixture-list';
import type { EntryStatus } from './events';
import { knockoutExits } from './listed';
import { isBracket, scoringOf } from './rules';
import {
  countedResult,
  entryOf,
  fixtureWinner,
  hasLeft,
  playersOf,
  stateWith,
  type FixtureState,
  type TournamentState,
} from './state';

export interface Standing extends Omit<RankedPlayer, 'decidedBy'> {
  readonly decidedBy: RankedPlayer['decidedBy'] | 'play-off' | 'lot';
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** Games that are scheduled and not yet decided. A round's table counts none of later rounds. */
  readonly remaining: number;
  readonly section: Section;
  readonly round: number;
  readonly out: boolean;
  /** In a bracket: the player won the last match of `section`. */
  readonly wonSection: boolean;
  readonly status: EntryStatus;
}

type Unranked = Omit<Standing, 'status' | 'remaining'>;

/** How many matches deep into a bracket each fixture is, which is what a round means across several flights. */
export function stagesOf({ fixtures }: TournamentState): Map<string, number> {
  const stages = new Map<string, number>();
  for (const { id, section, round, sources } of fixtures) {
    stages.set(
      id,
      section === 'main' ? round : 1 + Math.max(...sources.map((source) => stages.get(feederOf(source) ?? '') ?? 0)),
    );
  }
  return stages;
}

function placesIn(
  state: TournamentState,
  players: readonly string[],
  fixtures: readonly FixtureState[],
): BracketPlace[] {
  const having = (status: EntryStatus): Set<string> =>
    new Set(players.filter((player) => entryOf(state, player)?.status === status));
  return bracketPlaces(
    players,
    fixtures.map((fixture) => ({
      ...fixture,
      players: playersOf(state, fixture),
      done: fixture.status === 'done',
      winner: fixtureWinner(fixture),
      bye: fixture.passed !== null,
      forfeited: (countedResult(fixture)?.type ?? 'played') !== 'played',
    })),
    { disqualified: having('disqualified'), withdrawn: having('withdrawn') },
  );
}

function bracketStandings(whole: TournamentState, throughRound = Infinity): Unranked[] {
  const stages = stagesOf(whole);
  const fixtures = whole.fixtures.map((fixture) =>
    (stages.get(fixture.id) ?? 0) > throughRound ? waitingFixture(fixture) : fixture,
  );
  const state = stateWith(whole, { fixtureList: FixtureList.of(fixtures) });
  const { win } = scoringOf(state.rules);
  return placesIn(state, state.players, state.fixtures).map((place) => ({
    ...place,
    points: place.won * win,
    drawn: 0,
    tiebreaks: {},
    decidedBy: null,
  }));
}

/** By points and tie-breaks. With lives, whoever lasted longer comes first. */
export function tableStandings(state: TournamentState, throughRound?: number): Unranked[] {
  const table = crosstableOf(state, { throughRound });
  const outIn = eliminationRounds(state, table);
  const roundsOf = new Map(table.players.map(({ id, rounds }) => [id, rounds]));
  const rows = rankPlayers(table, state.rules.tiebreaks).map((row): Unranked => {
    const rounds = roundsOf.get(row.player) ?? [];
    const count = (outcome: string): number =>
      rounds.filter((entry: RoundEntry | null) => entry && entry.type !== 'bye' && entry.outcome === outcome).length;
    const lastPaired = rounds.findLastIndex((entry) => entry && entry.type !== 'bye') + 1;
    const out = outIn.has(row.player) || hasLeft(state, row.player);
    return {
      ...row,
      won: count('win'),
      drawn: count('draw'),
      lost: rounds.filter(isLoss).length,
      section: 'main',
      round: lastPaired,
      out,
      wonSection: false,
    };
  });
  const lasted = ({ out, round }: Unranked): number =>
    state.format === 'lives' && out ? round : Number.MAX_SAFE_INTEGER;
  const barred = ({ player }: Unranked): number => Number(entryOf(state, player)?.status === 'disqualified');
  const whole = (throughRound ?? state.published) >= state.published;
  const exits = state.format === 'listed' && whole ? knockoutExits(state) : null;
  const place = ({ player, rank }: Unranked): number => (exits ? (exits.get(player) ?? 0) : rank);
  const placed = ranked(rows, (a, b) => barred(a) - barred(b) || lasted(b) - lasted(a) || place(a) - place(b));
  if (state.format !== 'lives') return placed;
  // When the last players all stayed away, nobody has won.
  const last = placed.filter((row) => !barred(row) && placed[0] && lasted(row) === lasted(placed[0]));
  const stayedAway = ({ player, out, round }: Unranked): boolean => {
    const entry = roundsOf.get(player)?.[round - 1];
    return out && entry?.type === 'forfeit' && entry.outcome === 'loss';
  };
  return last.every(stayedAway)
    ? placed.map((row) => (last.includes(row) ? { ...row, rank: last.length } : row))
    : placed;
}

export function playOffEntrants({ fixtures }: TournamentState): string[] {
  return fixtures
    .filter(({ section }) => section === 'play-off')
    .flatMap(({ sources }) => sources.flatMap((source) => (source && 'player' in source ? source.player : [])));
}

function withTiesSettled(state: TournamentState, rows: readonly Unranked[]): Unranked[] {
  const { tieRule } = state.rules;
  if (tieRule === 'shared' || state.status !== 'finished') return [...rows];
  const playOff = state.fixtures.filter(({ section }) => section === 'play-off');
  const order = new Map(
    tieRule === 'lot'
      ? state.lotOrder?.map((player, index) => [player, index])
      : placesIn(state, playOffEntrants(state), playOff).map(({ player, rank }) => [player, rank]),
  );
  const shared = new Set(rows.filter(({ rank }, index) => rows[index - 1]?.rank === rank).map(({ rank }) => rank));
  const marked = rows.map((row) =>
    shared.has(row.rank) && order.has(row.player) ? { ...row, decidedBy: tieRule } : row,
  );
  const place = ({ player }: Unranked): number => order.get(player) ?? rows.length;
  const settled = ranked(marked, (a, b) => a.rank - b.rank || place(a) - place(b));
  // A play-off is for first place, so its places are the table's, an empty one included.
  return tieRule === 'lot' ? settled : settled.map((row) => ({ ...row, rank: order.get(row.player) ?? row.rank }));
}

function fixturesThrough(state: TournamentState, round: number | undefined): readonly FixtureState[] {
  if (round === undefined) return state.fixtures;
  const stages = stagesOf(state);
  return state.fixtures.filter(({ id, section }) => section !== 'play-off' && (stages.get(id) ?? 0) <= round);
}

/** In order of rank. With a round, the results after it are left out, and those up to it count as they now stand. */
export function standingsOf(state: TournamentState, throughRound?: number): Standing[] {
  const partial = throughRound !== undefined && throughRound < state.published;
  const rows = isBracket(state) ? bracketStandings(state, throughRound) : tableStandings(state, throughRound);
  const remaining = new Map<string | null, number>();
  for (const fixture of fixturesThrough(state, throughRound).filter(({ status }) => status !== 'done')) {
    for (const player of playersOf(state, fixture)) remaining.set(player, (remaining.get(player) ?? 0) + 1);
  }
  return (isBracket(state) || partial ? rows : withTiesSettled(state, rows)).map((row) => ({
    ...row,
    remaining: remaining.get(row.player) ?? 0,
    status: entryOf(state, row.player)?.status ?? 'active',
  }));
}

/** Null while the tournament runs, and when first place is shared or empty. */
export function championOf({ status }: TournamentState, [first, second]: readonly Standing[]): string | null {
  return status === 'finished' && first?.rank === 1 && second?.rank !== 1 ? first.player : null;
}
