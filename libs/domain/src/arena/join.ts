import { arena, arenaEnd, refuseArena } from '@scorebook/formats-arena';
import { ok, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import type { TournamentDecision } from '../tournament/decision';
import { changeEntry, enterLate } from '../tournament/entries';
import type { TournamentEvent } from '../tournament/events';
import { stageView } from '../tournament/stage-view';
import { entryOf, type TournamentState } from '../tournament/state';

export interface PlayingRequest {
  readonly player: string;
  readonly playing: boolean;
  /** The club's, for a newcomer. */
  readonly rating: number | null;
}

function beforeStart(state: TournamentState, { player, playing }: PlayingRequest): Result<TournamentEvent[]> {
  const entry = entryOf(state, player);
  if (!playing) return ok(entry ? [{ type: 'tournament.registration-cancelled', data: { player } }] : []);
  if (entry && (entry.checkedIn || !state.rules.checkIn)) return ok([]);
  if (!entry && state.partners) return refuse('needs-partner');
  const most = arena.mostEntrants;
  if (!entry && state.players.length >= most) return refuse('too-many-players', { most });
  return ok([{ type: 'tournament.registration-set', data: { player, checkedIn: true } }]);
}

/** A member joins, pauses or comes back. A pause leaves a game that is under way as it is. */
export function setPlaying(decision: TournamentDecision, request: PlayingRequest): Result<TournamentEvent[]> {
  const { state, when } = decision;
  const { player, playing, rating } = request;
  if (state.format !== arena.id) return refuseArena('not-an-arena');
  if (state.status === 'draft') return beforeStart(state, request);
  const over = state.status !== 'running' || Date.parse(when.at) >= (arenaEnd(stageView(state)) ?? 0) || state.closed;
  const status = entryOf(state, player)?.status;
  if (playing === (status === 'active') || (over && !playing)) return ok([]);
  if (over) return refuseArena('arena-over');
  if (status === 'disqualified') return refuseArena('barred-from-arena');
  if (status === undefined) return enterLate(decision, { player, rating }, new Set());
  return changeEntry(decision, player, { status: playing ? 'active' : 'absent', note: null });
}
