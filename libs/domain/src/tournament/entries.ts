import type { RequestedBye } from '@scorebook/formats-core';
import { LIMITS, ok, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import type { TournamentDecision } from './decision';
import { dependentsFinder, showsPlay } from './dependents';
import { entrantsOf, personsOf } from './entrants';
import type { EntryChange, Noted, TournamentEvent } from './events';
import { isSuperseded } from './re-entered';
import { settle } from './settle';
import { stageView } from './stage-view';
import { currentStage, formatOf, traitsOf } from './stages';
import { entryOf, findFixture, fixturesOfRound, type FixtureState, type TournamentState } from './state';

export interface LateEntry {
  readonly player: string;
  readonly partner?: string;
  readonly rating: number | null;
  /** In a bracket: the fixtures that the arbiter agrees to take off their tables. */
  readonly callOff?: readonly string[];
}

export interface FreeBye {
  readonly fixture: FixtureState;
  /** The open matches that rest on the bye, and would have to wait for the late entrant's. */
  readonly callsOff: readonly FixtureState[];
}

/** The bye that a late entrant would take: the format's first choice among those that disturb the hall least. */
export function freeBye(
  state: TournamentState,
  begun: ReadonlySet<string>,
  slots = (currentStage(state) === 0 && formatOf(state).freeSlots?.(stageView(state))) || [],
): FreeBye | undefined {
  if (slots.length === 0) return undefined;
  const dependentsOf = dependentsFinder(state);
  const upset = ({ callsOff }: FreeBye): number =>
    Number(callsOff.length > 0) + Number(callsOff.some(({ table }) => table !== null));
  return slots
    .flatMap((id) => findFixture(state, id) ?? [])
    .filter((fixture) => !dependentsOf(fixture).some((later) => showsPlay(later, begun)))
    .map((fixture) => ({ fixture, callsOff: dependentsOf(fixture).filter(({ status }) => status === 'open') }))
    .sort((a, b) => upset(a) - upset(b))[0];
}

export function takeBye(
  decision: TournamentDecision,
  { player, callOff = [] }: Pick<LateEntry, 'player' | 'callOff'>,
  bye: FreeBye | undefined,
): Result<unknown> {
  if (!bye) return refuse('no-place-left');
  const table = bye.callsOff.find((later) => later.table !== null && !callOff.includes(later.id))?.table;
  if (table) return refuse('match-at-table', { table });
  return ok(decision.record({ type: 'tournament.slot-filled', data: { fixture: bye.fixture.id, player } }));
}

export function enterLate(
  decision: TournamentDecision,
  entry: LateEntry,
  begun: ReadonlySet<string>,
): Result<TournamentEvent[]> {
  const { state } = decision;
  const { player, rating: given } = entry;
  const partner = entry.partner ?? personsOf(state, player)[1];
  if (state.status !== 'running') return refuse('not-running');
  if (entryOf(state, player)) return refuse('already-entered');
  if (state.squads && !state.squads[player]) return refuse('teams-only');
  if ((partner === undefined) !== (state.partners === undefined))
    return refuse(state.partners ? 'needs-partner' : 'not-doubles');
  if (partner === player || (partner && [player, partner].some((person) => entrantsOf(state, person).length > 0)))
    return refuse('one-pair-each');
  if (state.players.length >= LIMITS.tournamentPlayers)
    return refuse('too-many-players', { most: LIMITS.tournamentPlayers });
  const rating = given ?? state.expected.find((each) => each.player === player)?.entry.rating ?? null;
  const format = formatOf(state);
  const admission = format.freeSlots ? {} : format.lateEntry?.(stageView(state), player, rating);
  if (!admission || currentStage(state) > 0) return refuse('no-place-left');
  const { index = state.players.length, credits = 0, fixtures } = admission;
  decision.record({
    type: 'tournament.player-entered',
    data: { player, index, rating, credits, ...(partner && { partner }) },
  });
  if (fixtures) decision.record({ type: 'tournament.fixtures-added', data: { fixtures } });
  const placed = format.freeSlots ? takeBye(decision, entry, freeBye(decision.state, begun)) : ok(null);
  return placed.ok ? ok(settle(decision)) : placed;
}

export interface EntryRuling extends EntryChange, Noted {
  /** Where rounds are paired: whether leaving forfeits the game that the player is paired for. Disqualification always does. */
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
  if (state.squads && change.table) return refuse('not-in-this-format');
  if (status !== entry.status) {
    if (state.status === 'draft') return refuse('not-running');
    if (status === 'absent' && !traitsOf(state).paired && !traitsOf(state).continuous)
      return refuse('not-in-this-format');
    if (status === 'active' && isSuperseded(state, player)) return refuse('entered-again');
    if (note === null && [status, entry.status].includes('disqualified'))
      return refuse('disqualification-needs-reason');
  }
  decision.record({ type: 'tournament.entry-changed', data: { player, ...change } });
  if (traitsOf(state).paired && (status === 'disqualified' || (status === 'withdrawn' && forfeit))) {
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
  if (!traitsOf(state).paired || traitsOf(state).absences) return refuse('not-in-this-format');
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
