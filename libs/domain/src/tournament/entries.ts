import { roundRobinPlan } from '@scorebook/competition';
import { LIMITS, ok, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import type { EntryChange, Noted, RequestedBye, TournamentEvent } from './events';
import type { Proceedings } from './proceedings';
import { begunDependents } from './results';
import { isBracket, isPaired } from './rules';
import { settle } from './settle';
import { entryOf, fixturesOfRound, playersOf, type TournamentState } from './state';

export interface LateEntry {
  readonly player: string;
  readonly rating: number | null;
}

/** The lowest seed's bye, of those on which nothing rests yet. */
function takeBye(acts: Proceedings, player: string, begun: ReadonlySet<string>): Result<unknown> {
  const { state } = acts;
  const seedOf = (sides: readonly (string | null)[]): number => state.players.indexOf(sides[0] ?? '');
  const [fixture] = fixturesOfRound(state, 1)
    .filter(({ id, sources }) => sources[1] === null && begunDependents(state, id, begun).length === 0)
    .sort((a, b) => seedOf(playersOf(state, b)) - seedOf(playersOf(state, a)));
  return fixture
    ? ok(acts.record({ type: 'tournament.slot-filled', data: { fixture: fixture.id, player } }))
    : refuse('no-place-left');
}

/** The number that an odd field leaves free. The games of rounds already published are made up. */
function takeFreeNumber(acts: Proceedings): Result<unknown> {
  const { players, rules, fixtureList } = acts.state;
  if (players.length % 2 === 1) return refuse('no-place-left');
  const fixtures = roundRobinPlan(players, rules.cycles).filter(({ id }) => !fixtureList.find(id));
  return ok(
    acts.record({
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
  acts: Proceedings,
  { player, rating: given }: LateEntry,
  begun: ReadonlySet<string>,
): Result<TournamentEvent[]> {
  const { state } = acts;
  if (state.status !== 'running') return refuse('not-running');
  if (entryOf(state, player)) return refuse('already-entered');
  if (state.players.length >= LIMITS.tournamentPlayers)
    return refuse('too-many-players', { most: LIMITS.tournamentPlayers });
  const rating = given ?? state.expected.find((each) => each.player === player)?.entry.rating ?? null;
  const credits = isPaired(state) ? Math.min(state.published, state.rules.lateByes) : 0;
  acts.record({
    type: 'tournament.player-entered',
    data: { player, index: seedIndex(state, rating), rating, credits },
  });
  if (isPaired(state)) return ok(settle(acts));
  const placed = isBracket(state) ? takeBye(acts, player, begun) : takeFreeNumber(acts);
  return placed.ok ? ok(settle(acts)) : placed;
}

export interface EntryRuling extends EntryChange, Noted {
  /** In a Swiss: whether leaving forfeits the game that the player is paired for. Disqualification always does. */
  readonly forfeit?: boolean;
}

export function changeEntry(
  acts: Proceedings,
  player: string,
  { forfeit, ...change }: EntryRuling,
): Result<TournamentEvent[]> {
  const { state } = acts;
  const entry = entryOf(state, player);
  if (!entry) return refuse('not-entered');
  const { status = entry.status, note } = change;
  if (status !== entry.status) {
    if (state.status === 'draft') return refuse('not-running');
    if (status === 'absent' && !isPaired(state)) return refuse('not-in-this-format');
    if (note === null && [status, entry.status].includes('disqualified'))
      return refuse('disqualification-needs-reason');
  }
  acts.record({ type: 'tournament.entry-changed', data: { player, ...change } });
  if (isPaired(state) && (status === 'disqualified' || (status === 'withdrawn' && forfeit))) {
    for (const fixture of state.fixtures.filter((each) => each.status === 'open' && each.seated?.includes(player)))
      acts.forfeit(fixture, (each) => each === player);
  }
  return ok(settle(acts));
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
