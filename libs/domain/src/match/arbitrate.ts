import { ok, type Result } from '@scorebook/games-core';
import type { Actor } from '../member/actor';
import { refuse } from '../refusals';
import { refuseRuling } from './arbitration-refusals';
import type { MatchEvent } from './events';
import { checkMayRule, enterResult, isForfeit } from './rule';
import { isCancelled, isDecided, seatOf, winnerOf, type MatchState } from './state';

export { refuseRuling };

const RULING_TYPES = ['uphold', 'award', 'draw', 'annul', 'undo'] as const;

export type RulingType = (typeof RULING_TYPES)[number];

export type MatchRuling =
  { readonly type: 'award'; readonly winner: string } | { readonly type: Exclude<RulingType, 'award'> };

/**
 * An arbiter may not rule on their own online friendly even before its first move. Unlike a tournament's match, it
 * cannot have been played at a table instead.
 */
function checkImpartial(state: MatchState, actor: Actor): Result<unknown> {
  const ownFriendly = !state.fixture && state.origin === 'online' && seatOf(state, actor.id) !== undefined;
  return ownFriendly ? refuse('ruling-on-own-match') : checkMayRule(state, actor);
}

function checkRulingType(state: MatchState, type: RulingType): Result<unknown> {
  const annulled = state.verdict?.type === 'annulled';
  if (isCancelled(state) && !annulled) return refuseRuling('ruling-on-cancelled-match');
  switch (type) {
    case 'uphold':
      return isDecided(state) || isForfeit(state) ? ok(type) : refuseRuling('no-result-to-uphold');
    case 'undo':
      return state.overruled ? ok(type) : refuseRuling('no-ruling-to-undo');
    case 'annul':
      return annulled || state.result?.reason === 'double-forfeit' ? refuseRuling('ruling-changes-nothing') : ok(type);
    case 'award':
    case 'draw': {
      if (!state.fixture && !state.begun && state.origin === 'online') return refuseRuling('ruling-before-play');
      const refusal = type === 'draw' ? state.game.checkResult(state.settings, null, null) : null;
      return refusal ? { ok: false, refusal } : ok(type);
    }
  }
}

function repeatsResult(state: MatchState, ruling: MatchRuling): boolean {
  if (!isDecided(state)) return false;
  return ruling.type === 'award' ? ruling.winner === winnerOf(state) : ruling.type === 'draw' && !winnerOf(state);
}

/** `version` is that of the match as the arbiter saw it. Moves since then do not matter, but a new result does. */
export function checkRuling(state: MatchState, ruling: MatchRuling, actor: Actor, version?: number): Result<unknown> {
  const impartial = checkImpartial(state, actor);
  if (!impartial.ok) return impartial;
  if (version !== undefined && version < state.resultVersion) return refuseRuling('ruling-overtaken');
  if (ruling.type === 'award' && seatOf(state, ruling.winner) === undefined) return refuse('winner-not-in-fixture');
  return repeatsResult(state, ruling) ? refuseRuling('ruling-changes-nothing') : checkRulingType(state, ruling.type);
}

/** Every ruling that this arbiter could give now. */
export function openRulings(state: MatchState, actor: Actor): MatchRuling[] {
  return RULING_TYPES.flatMap((type): MatchRuling[] =>
    type === 'award' ? state.players.map((winner) => ({ type, winner })) : [{ type }],
  ).filter((ruling) => checkRuling(state, ruling, actor).ok);
}

/**
 * Applies a ruling that has passed `checkRuling`. It changes only the match, so it is not for a ruling that a
 * tournament has to follow.
 */
export function arbitrate(
  state: MatchState,
  ruling: MatchRuling,
  { actor, note }: { readonly actor: Actor; readonly note: string },
  now: string,
): Result<MatchEvent[]> {
  switch (ruling.type) {
    case 'uphold':
      return ok([{ type: 'match.result-upheld', data: { note } }]);
    case 'annul':
      return ok([{ type: 'match.voided', data: { cause: 'ruling', note } }]);
    case 'undo':
      return ok([{ type: 'match.ruling-undone', data: { note } }]);
    case 'award':
    case 'draw': {
      const winner = ruling.type === 'award' ? (seatOf(state, ruling.winner) ?? null) : null;
      return enterResult(state, { actor, note, players: state.players, winner, score: null, forfeit: false }, now);
    }
  }
}
