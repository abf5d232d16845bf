import { roundRobinPlan } from '@scorebook/competition';
import { LIMITS, ok, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import type { TournamentDecision } from './decision';
import type { EntryChange, Noted, RequestedBye, TournamentEvent } from './events';
import { showsPlay } from './results';
import { isBracket, isPaired } from './rules';
import { settle } from './settle';
import {
  dependentsFinder,
  entryOf,
  fixturesOfRound,
  playersOf,
  type FixtureState,
  type TournamentState,
} from './state';

export interface LateEntry {
  readonly player: string;
  readonly rating: number | null;
  /** In a bracket: the fixtures that the arbiter agrees to take off their tables. */
  readonly callOff?: readonly string[];
}

export interface FreeBye {
  readonly fixture: FixtureState;
  /** The open matches that rest on the bye, and would have to wait for the late entrant's. */
  readonly callsOff: readonly FixtureState[];
}

/** Where a late entrant goes in a bracket: to the lowest seed's bye, of those that disturb the hall least. */
export function freeBye(state: TournamentState, begun: ReadonlySet<string>): FreeBye | undefined {
  const dependentsOf = dependentsFinder(state);
  const seeds = new Map<string | null, number>(state.players.map((player, seed) => [player, seed]));
  const seedOf = ({ fixture }: FreeBye): number => seeds.get(playersOf(state, fixture)[0]) ?? 0;
  const upset = ({ callsOff }: FreeBye): number =>
    Number(callsOff.length > 0) + Number(callsOff.some(({ table }) => table !== null));
  return fixturesOfRound(state, 1)
    .filter(({ id, sources }) => sources[1] === null && !dependentsOf(id).some((later) => showsPlay(later, begun)))
    .map((fixture) => ({ fixture, callsOff: dependentsOf(fixture.id).filter(({ status }) => status === 'open') }))
    .sort((a, b) => upset(a) - upset(b) || seedOf(b) - seedOf(a))[0];
}

function takeBye(
  decision: TournamentDecision,
  { player, callOff = [] }: LateEntry,
  begun: ReadonlySet<string>,
): Result<unknown> {
  const bye = freeBye(decision.state, begun);
  if (!bye) return refuse('no-place-left');
  const table = bye.callsOff.find((later) => later.table !== null && !callOff.includes(later.id))?.table;
  if (table) return refuse('match-at-table', { table });
  return ok(decision.record({ type: 'tournament.slot-filled', data: { fixture: bye.fixture.id, player } }));
}

/** The number that an odd field leaves free. The games of rounds already published are made up. */
function takeFreeNumber(decision: TournamentDecision): Result<unknown> {
  const { players, rules, fixtureList } = decision.state;
  if (players.length % 2 === 1) return refuse('no-place-left');
  const fixtures = roundRobinPlan(players, rules.cycles).filter(({ id }) => !fixtureList.find(id));
  return ok(
    decision.record({
      type: 'tournament.fixtures-added',
      data: { fixtures: fixtures.map((fixture) => ({ ...fixture, board: players.length / 2 })) },
    }),
  );
}

/** In a Swiss, a rated entrant is slotted in above the first player who is rated lower or not at all. */
function seedIndex(state: TournamentState, rating: number | null): number {
  const slotted = isPaired(state) && rating !== null && state.draw !== 'lot';
  const above = slotted ? state.players.findIndex((player) => (entryOf(state, player)?.rating ?? -1) < rating) : -1;
  return above < 0 ? state.players.length : above;
}

export function enterLate(
  decision: TournamentDecision,
  entry: LateEntry,
  begun: ReadonlySet<string>,
): Result<TournamentEvent[]> {
  const { state } = decision;
  const { player, rating: given } = entry;
  if (state.status !== 'running') return refuse('not-running');
  if (entryOf(state, player)) return refuse('already-entered');
  if (state.players.length >= LIMITS.tournamentPlayers)
    return refuse('too-many-players', { most: LIMITS.tournamentPlayers });
  const rating = given ?? state.expected.find((each) => each.player === player)?.entry.rating ?? null;
  const credits = isPaired(state) ? Math.min(state.published, state.rules.lateByes) : 0;
  decision.record({
    type: 'tournament.player-entered',
    data: { player, index: seedIndex(state, rating), rating, credits },
  });
  if (isPaired(state)) return ok(settle(decision));
  const placed = isBracket(state) ? takeBye(decision, entry, begun) : takeFreeNumber(decision);
  return placed.ok ? ok(settle(decision)) : placed;
}

export interface EntryRuling extends EntryChange, Noted {
  /** In a Swiss: whether leaving forfeits the game that the player is paired for. Disqualification always does. */
  readonly forfeit?: boolean;
}

export function changeEntry(
  decision: TournamentDecision,
  player: string,
  { forfeit, ...change }: EntryRuling,
): Result<TournamentEvent[]> {
  const { state } = decision;
  const entry = entryOf(state, player);
  if (!entry) return refuse('not-entered');
  const { status = entry.status, note } = change;
  if (status !== entry.status) {
    if (state.status === 'draft') return refuse('not-running');
    if (status === 'absent' && !isPaired(state)) return refuse('not-in-this-format');
    if (note === null && [status, entry.status].includes('disqualified'))
      return refuse('disqualification-needs-reason');
  }
  decision.record({ type: 'tournament.entry-changed', data: { player, ...change } });
  if (isPaired(state) && (status === 'disqualified' || (status === 'withdrawn' && forfeit))) {
    for (const fixture of state.fixtures.filter((each) => each.status === 'open' && each.seated?.includes(player)))
      decision.forfeit(fixture, (each) => each === player);
  }
  return ok(settle(decision));
}

/** For a coming round, or for one that the player was not paired in. Null takes the bye away. */
export function setBye(
  state: TournamentState,
  player: string,
  round: number,
  bye: RequestedBye | null,
): Result<TournamentEvent[]> {
  const entry = entryOf(state, player);
  if (!entry) return refuse('not-entered');
  if (!isPaired(state)) return refuse('not-in-this-format');
  if (round < 1 || round > state.rules.rounds) return refuse('no-such-round', { rounds: state.rules.rounds });
  if (bye !== null && fixturesOfRound(state, round).some(({ seated }) => seated?.includes(player)))
    return refuse('already-paired');
  const halves = Object.values({ ...entry.byes, [round]: bye }).filter((each) => each === 'half').length;
  if (bye === 'half' && halves > state.rules.byeLimit) return refuse('bye-limit', { most: state.rules.byeLimit });
  // A late entrant's credit would otherwise show through again.
  const given = bye ?? (round <= entry.credits ? 'zero' : null);
  return ok(
    (entry.byes[round] ?? null) === given ? [] : [{ type: 'tournament.bye-set', data: { player, round, bye: given } }],
  );
}
