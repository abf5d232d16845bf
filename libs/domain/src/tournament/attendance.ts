import type { Absence } from '@scorebook/formats-core';
import { ok, type Result } from '@scorebook/games-core';
import { holds, type Actor } from '../member/actor';
import { refuse } from '../refusals';
import { addToList, register } from './check-in';
import type { TournamentDecision } from './decision';
import { personsOf, ratingOf } from './entrants';
import { enterLate } from './entries';
import type { TournamentEvent } from './events';
import { checkOwnEntry } from './requests';
import { hasRoundsLeft, settle } from './settle';
import { traitsOf } from './stages';
import { entryOf, fixturesOfRound, type TournamentState } from './state';

/** The changes to a tick list. Whoever it does not name stays as they are. */
export interface Attendance {
  readonly round: number;
  readonly present: readonly string[];
  readonly absent: readonly string[];
  readonly absences?: Readonly<Record<string, Absence>>;
}

type Decided = Result<readonly TournamentEvent[]>;

/** For a coming round, or for one that the player was not paired in. Null takes the absence away. */
export function setAbsence(state: TournamentState, player: string, round: number, absence: Absence | null): Decided {
  const entry = entryOf(state, player);
  if (!entry) return refuse('not-entered');
  if (!traitsOf(state).absences) return refuse('not-in-this-format');
  if (round > state.rules.rounds) return refuse('no-such-round', { rounds: state.rules.rounds });
  if (round > state.published && !hasRoundsLeft(state)) return refuse('no-rounds-left');
  if (absence !== null && fixturesOfRound(state, round).some(({ seated }) => seated?.includes(player)))
    return refuse('already-paired');
  const same = (entry.absences[round] ?? null) === absence;
  return ok(same ? [] : [{ type: 'tournament.absence-set', data: { player, round, absence } }]);
}

/** Players excuse themselves from a round that is not published yet, and can take that back. */
export function checkMaySetAbsence(
  state: TournamentState,
  actor: Actor,
  { player, round, absence }: { readonly player: string; readonly round: number; readonly absence: Absence | null },
): Result<unknown> {
  const own = checkOwnEntry(state, actor, player);
  if (!own.ok || holds(actor, 'arbiter')) return own;
  if (round <= state.published) return refuse('absence-too-late', { round });
  const kinds = [absence, entryOf(state, player)?.absences[round]];
  return kinds.every((kind) => (kind ?? 'excused') === 'excused') ? own : refuse('absence-for-arbiter');
}

function recordAll(decision: TournamentDecision, decided: Decided): Result<unknown> {
  return decided.ok ? ok(decision.record(...decided.value)) : decided;
}

function setStatus(decision: TournamentDecision, player: string, status: 'active' | 'absent'): void {
  decision.record({ type: 'tournament.entry-changed', data: { player, status, note: null } });
}

function bringIn(decision: TournamentDecision, player: string, rating: number | null): Result<unknown> {
  const { state } = decision;
  if (state.status !== 'draft')
    return entryOf(state, player) ? ok(null) : enterLate(decision, { player, rating }, new Set());
  if (state.rules.checkIn) return recordAll(decision, register(state, player, true));
  return entryOf(state, player) ? ok(null) : recordAll(decision, addToList(state, player, true));
}

function tick(decision: TournamentDecision, player: string, round: number, rating: number | null): Result<unknown> {
  const entered = bringIn(decision, player, rating);
  const entry = entryOf(decision.state, player);
  if (!entered.ok || !entry) return entered;
  if (entry.status === 'disqualified') return refuse('entry-disqualified');
  if (entry.status !== 'active') setStatus(decision, player, 'active');
  if (entry.byes[round]) decision.record({ type: 'tournament.bye-set', data: { player, round, bye: null } });
  if (entry.absences[round])
    decision.record({ type: 'tournament.absence-set', data: { player, round, absence: null } });
  return entered;
}

/** With a bye or an absence a player misses that round alone. Without one they are away until they are ticked again. */
function untick(decision: TournamentDecision, player: string, round: number): Result<unknown> {
  const { state } = decision;
  const entry = entryOf(state, player);
  if (!entry) return state.expected.some((each) => each.player === player) ? ok(null) : refuse('not-entered');
  if (state.status === 'draft' && state.rules.checkIn) return recordAll(decision, register(state, player, false));
  if (entry.status === 'active' && !entry.byes[round] && !entry.absences[round]) setStatus(decision, player, 'absent');
  return ok(null);
}

/** Says who is here for the next round. Someone who is not entered yet comes in with their rating from `ratings`. */
export function setAttendance(
  decision: TournamentDecision,
  { round, present, absent, absences = {} }: Attendance,
  ratings: ReadonlyMap<string, number>,
): Result<TournamentEvent[]> {
  const { state } = decision;
  if (!traitsOf(state).paired) return refuse('not-in-this-format');
  if (!hasRoundsLeft(state)) return refuse('no-rounds-left');
  if (round !== state.published + 1) return refuse('not-the-next-round', { round, next: state.published + 1 });
  const away = new Set([...absent, ...Object.keys(absences)]);
  if (present.some((player) => away.has(player))) return refuse('present-and-absent');

  const steps = [
    ...present.map((player) => () => tick(decision, player, round, ratingOf(personsOf(state, player), ratings))),
    ...Object.entries(absences).map(
      ([player, absence]) =>
        () =>
          recordAll(decision, setAbsence(decision.state, player, round, absence)),
    ),
    ...absent.map((player) => () => untick(decision, player, round)),
  ];
  for (const step of steps) {
    const taken = step();
    if (!taken.ok) return taken;
  }
  return ok(settle(decision));
}
