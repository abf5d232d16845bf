import { ok, type Result } from '@scorebook/games-core';
import { holds, type Actor } from '../member/actor';
import { refuse } from '../refusals';
import type { TournamentDecision } from './decision';
import { playsFor } from './entrants';
import { changeEntry } from './entries';
import type { PlayerRequest, TournamentEvent } from './events';
import { traitsOf } from './stages';
import { entryOf, type TournamentState } from './state';

export function checkOwnEntry(state: TournamentState, actor: Actor, player: string): Result<string> {
  return playsFor(state, actor.id, player) || holds(actor, 'arbiter') ? ok(player) : refuse('not-your-entry');
}

function checkRequest(state: TournamentState, { player, type, round }: PlayerRequest): Result<unknown> {
  const entry = entryOf(state, player);
  if (type === 'entry') {
    if (state.status !== 'running') return refuse('not-running');
    if (entry?.status === 'disqualified') return refuse('entry-disqualified');
    if (entry?.status === 'active') return refuse('already-entered');
    return entry || state.rules.checkIn ? ok(null) : refuse('no-check-in');
  }
  if (!entry) return refuse('not-entered');
  if (round === null) return ok(null);
  if (!traitsOf(state).paired || traitsOf(state).absences) return refuse('not-in-this-format');
  if (round > state.rules.rounds) return refuse('no-such-round', { rounds: state.rules.rounds });
  if (round <= state.published) return refuse('bye-too-late', { round });
  return entry.byes[round] ? refuse('bye-given', { round }) : ok(null);
}

/** Asking again for what is still open changes nothing. */
export function askArbiter(state: TournamentState, request: PlayerRequest): Result<TournamentEvent[]> {
  const checked = checkRequest(state, request);
  if (!checked.ok) return checked;
  const { player, type, round } = request;
  const repeated = state.requests.some(
    (each) => !each.declined && each.player === player && each.type === type && each.round === round,
  );
  return ok(
    repeated ? [] : [{ type: 'tournament.request-made', data: { number: state.requestsMade + 1, ...request } }],
  );
}

/** A bye or an entry is granted by giving it, which closes its request. This is every other way for one to end. */
export function closeRequest(state: TournamentState, number: number, actor: Actor): Result<TournamentEvent[]> {
  const request = state.requests.find((each) => each.number === number);
  const isOwn = request !== undefined && playsFor(state, actor.id, request.player);
  if (!request || (request.declined && !isOwn)) return refuse('request-not-found');
  const allowed = checkOwnEntry(state, actor, request.player);
  if (!allowed.ok) return allowed;
  const outcome = isOwn ? 'withdrawn' : request.type === 'call' ? 'answered' : 'declined';
  return ok([{ type: 'tournament.request-closed', data: { number, outcome } }]);
}

/** Where rounds are paired, a game that is already paired stays, to be finished or ruled on. */
export function withdraw(decision: TournamentDecision, player: string): Result<TournamentEvent[]> {
  const status = entryOf(decision.state, player)?.status;
  if (status === 'withdrawn') return ok([]);
  if (status === 'disqualified') return refuse('entry-disqualified');
  if (decision.state.status !== 'running') return refuse('not-running');
  return changeEntry(decision, player, { status: 'withdrawn', note: null });
}
