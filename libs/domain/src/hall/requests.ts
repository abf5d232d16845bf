import { ok, type Result } from '@scorebook/games-core';
import { holds, type Actor } from '../member/actor';
import { refuse } from '../refusals';
import { changeEntry } from '../tournament/entries';
import type { PlayerRequest, TournamentEvent } from '../tournament/events';
import type { Proceedings } from '../tournament/proceedings';
import { isPaired } from '../tournament/rules';
import { entryOf, type TournamentState } from '../tournament/state';
import { refuseInHall } from './refusals';

export function checkOwnEntry(actor: Actor, player: string): Result<string> {
  return actor.id === player || holds(actor, 'arbiter') ? ok(player) : refuseInHall('not-your-entry');
}

function checkRequest(state: TournamentState, { player, type, round }: PlayerRequest): Result<unknown> {
  const entry = entryOf(state, player);
  if (type === 'entry') {
    if (state.status !== 'running') return refuse('not-running');
    if (entry?.status === 'disqualified') return refuseInHall('entry-disqualified');
    if (entry?.status === 'active') return refuse('already-entered');
    return entry || state.rules.checkIn ? ok(null) : refuseInHall('no-check-in');
  }
  if (!entry) return refuse('not-entered');
  if (round === null) return ok(null);
  if (!isPaired(state)) return refuse('not-in-this-format');
  if (round > state.rules.rounds) return refuse('no-such-round', { rounds: state.rules.rounds });
  if (round <= state.published) return refuseInHall('bye-too-late', { round });
  return entry.byes[round] ? refuseInHall('bye-given', { round }) : ok(null);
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
  if (!request || (request.declined && request.player !== actor.id)) return refuseInHall('request-not-found');
  const own = checkOwnEntry(actor, request.player);
  if (!own.ok) return own;
  const outcome = request.player === actor.id ? 'withdrawn' : request.type === 'call' ? 'answered' : 'declined';
  return ok([{ type: 'tournament.request-closed', data: { number, outcome } }]);
}

/** In a Swiss a game that is already paired stays, to be finished or ruled on. */
export function withdraw(acts: Proceedings, player: string): Result<TournamentEvent[]> {
  const status = entryOf(acts.state, player)?.status;
  if (status === 'withdrawn') return ok([]);
  if (status === 'disqualified') return refuseInHall('entry-disqualified');
  if (acts.state.status !== 'running') return refuse('not-running');
  return changeEntry(acts, player, { status: 'withdrawn', note: null });
}
