import { isUndoable, refuseOnLadder } from '@scorebook/formats-ladder';
import { ok, type Result } from '@scorebook/games-core';
import { holds, type Actor } from '../member/actor';
import { refuse } from '../refusals';
import type { TournamentDecision } from '../tournament/decision';
import { changeEntry, enterLate, type LateEntry } from '../tournament/entries';
import type { Noted, TournamentEvent } from '../tournament/events';
import { checkOwnEntry } from '../tournament/requests';
import { entryOf, type TournamentState } from '../tournament/state';
import { ladderOf, openLadderOf } from './ladder-state';

/** A newcomer, and someone who had left, start at the bottom. Someone who was only away has kept their rung. */
export function joinLadder(decision: TournamentDecision, actor: Actor, entry: LateEntry): Result<TournamentEvent[]> {
  const { state } = decision;
  const [position, allowed] = [openLadderOf(state), checkOwnEntry(state, actor, entry.player)];
  if (!position.ok) return position;
  if (!allowed.ok) return allowed;
  const status = entryOf(state, entry.player)?.status;
  if (status === 'active') return ok([]);
  if (status === 'disqualified') return refuse('entry-disqualified');
  if (status !== 'absent' && !position.value.terms.selfEntry && !holds(actor, 'arbiter'))
    return refuseOnLadder('entry-by-arbiter');
  return status
    ? changeEntry(decision, entry.player, { status: 'active', note: null })
    : enterLate(decision, entry, new Set());
}

export function setRung(
  state: TournamentState,
  player: string,
  rung: number,
  { note }: Noted,
): Result<TournamentEvent[]> {
  const position = ladderOf(state);
  if (!position.ok) return position;
  const { order } = position.value;
  if (!order.includes(player)) return refuseOnLadder('not-on-ladder');
  if (rung > order.length) return refuseOnLadder('no-such-rung', { rung, count: order.length });
  return ok(order[rung - 1] === player ? [] : [{ type: 'tournament.rung-set', data: { player, rung, note } }]);
}

/** The rungs are then worked out as if the step had never been taken. */
export function undoLadderStep(state: TournamentState, number: number, { note }: Noted): Result<TournamentEvent[]> {
  const position = ladderOf(state);
  if (!position.ok) return position;
  const step = position.value.book.steps.find((each) => each.number === number);
  if (!step || !isUndoable(step)) return refuseOnLadder('step-not-undoable');
  return ok([{ type: 'tournament.rung-change-undone', data: { player: step.player, undone: number, note } }]);
}
