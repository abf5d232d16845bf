import { ok, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import type { TournamentDecision } from './decision';
import type { TournamentEvent } from './events';
import { formatOf, traitsOf } from './stages';
import { entryOf, type TournamentState } from './state';

export function isCheckedIn(state: TournamentState, player: string): boolean {
  return !state.rules.checkIn || entryOf(state, player)?.checkedIn === true;
}

function checkOpen(state: TournamentState): Result<TournamentState> {
  if (!state.rules.checkIn) return refuse('no-check-in');
  return state.status === 'draft' ? ok(state) : refuse('check-in-over');
}

/** Puts a player on the list if they are not on it, and says whether they are in the hall. */
export function register(state: TournamentState, player: string, checkedIn: boolean): Result<TournamentEvent[]> {
  const open = checkOpen(state);
  if (!open.ok) return open;
  return entryOf(state, player)?.checkedIn === checkedIn ? ok([]) : addToList(state, player, checkedIn);
}

export function addToList(state: TournamentState, player: string, checkedIn: boolean): Result<TournamentEvent[]> {
  const [entry, most] = [entryOf(state, player), formatOf(state).mostEntrants];
  if (!entry && state.squads && !state.squads[player]) return refuse('teams-only');
  if (!entry && state.partners) return refuse('needs-partner');
  if (!entry && state.players.length >= most) return refuse('too-many-players', { most });
  return ok([{ type: 'tournament.registration-set', data: { player, checkedIn } }]);
}

export function cancelRegistration(state: TournamentState, player: string): Result<TournamentEvent[]> {
  const open = checkOpen(state);
  if (!open.ok) return open;
  return ok(entryOf(state, player) ? [{ type: 'tournament.registration-cancelled', data: { player } }] : []);
}

/** A bracket's lengths are kept from the final backwards, so a larger field adds a first round. */
function shapeFor(state: TournamentState, size: number): { rounds: number; lengths: readonly number[] } {
  const { rules, lengths } = state;
  const chosen = traitsOf(state).paired && !rules.roundsSuitField;
  const rounds = chosen ? rules.rounds : formatOf(state).usualRounds(size, rules);
  if (!traitsOf(state, state.stages.length - 1).bracket) return { rounds, lengths };
  return {
    rounds,
    lengths: Array.from({ length: rounds }, (_, round) => lengths.at(round - rounds) ?? lengths[0] ?? 1),
  };
}

/** Comes before the draw, which then takes only those who are present. It does nothing a second time. */
export function closeCheckIn(decision: TournamentDecision, gone: readonly string[] = []): Result<TournamentDecision> {
  const { state } = decision;
  if (state.status !== 'draft') return ok(decision);
  // A tick list may have added players since the set-up.
  if (!state.rules.checkIn && gone.length === 0)
    return formatOf(state).checkField?.(state.players.length, state.rules) ?? ok(decision);
  const missing = state.players.filter((player) => gone.includes(player) || !isCheckedIn(state, player));
  const count = state.players.length - missing.length;
  if (count < (formatOf(state).fewestEntrants ?? 2))
    return state.rules.checkIn ? refuse('too-few-checked-in', { count }) : refuse('too-few-remain');
  const unsuited = formatOf(state).checkField?.(count, state.rules);
  if (unsuited) return unsuited;
  return ok(decision.record({ type: 'tournament.check-in-closed', data: { missing, ...shapeFor(state, count) } }));
}
