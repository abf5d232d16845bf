import {
  ok,
  otherSeat,
  withSeat,
  type BySeat,
  type Chance,
  type GameAction,
  type Outcome,
  type Result,
  type Seat,
} from '@scorebook/games-core';
import { holds, type Actor } from '../member/actor';
import { refuse } from '../refusals';
import type { MatchEvent } from './events';
import { chanceFrom, playOn } from './play-on';
import { phaseOf, scoreOf, seatOf, type MatchState } from './state';

export interface ActionCommand {
  readonly actor: Actor;
  readonly player: string;
  readonly version: number;
  readonly action: GameAction;
}

const SEED = /^[\w.+/=-]{1,128}$/;

function chanceOf(serverSeed: string | null, playerSeeds: BySeat<string | null> = [null, null]): Chance {
  return chanceFrom(
    serverSeed === null ? null : { server: serverSeed, players: [playerSeeds[0] ?? '', playerSeeds[1] ?? ''] },
  );
}

function seatActedFor(state: MatchState, { actor, player }: ActionCommand): Result<Seat> {
  const seat = seatOf(state, player);
  if (seat === undefined) return refuse('not-in-match');
  if (actor.id === player || (state.oneDevice && actor.id === state.players[0])) return ok(seat);
  if (!holds(actor, 'arbiter')) return refuse('acting-for-another');
  return seatOf(state, actor.id) === undefined ? ok(seat) : refuse('acting-for-opponent');
}

function finish(state: MatchState, outcome: Outcome): Result<MatchEvent[]> {
  return ok([{ type: 'match.finished', data: { ...outcome, score: scoreOf(state) } }]);
}

function getReady(
  state: MatchState,
  seat: Seat,
  { seed: given = null }: GameAction,
  serverSeed: string | null,
): Result<MatchEvent[]> {
  if (state.ready[seat]) return refuse('already-ready');
  if (given !== null && (typeof given !== 'string' || !SEED.test(given))) return refuse('bad-seed');
  const seed = state.dice ? given : null;
  const ready: MatchEvent = { type: 'match.player-ready', data: { seat, seed } };
  if (!state.ready[otherSeat(seat)]) return ok([ready]);
  const chance = chanceOf(serverSeed, state.dice ? withSeat(state.dice.playerSeeds, seat, seed) : undefined);
  return ok([ready, ...playOn(state.game, state.play, [], chance)]);
}

/** A match of a tournament is owed, so it can be conceded but not called off. */
function mayBeCalledOff(state: MatchState): boolean {
  return state.fixture === null && phaseOf(state) !== 'play';
}

/** `serverSeed` is the secret behind the match's latest commitment, where it has one. */
export function act(state: MatchState, command: ActionCommand, serverSeed: string | null): Result<MatchEvent[]> {
  const actedFor = seatActedFor(state, command);
  if (!actedFor.ok) return actedFor;
  const seat = actedFor.value;
  const { action, version } = command;
  const phase = phaseOf(state);
  if (phase === 'over') return refuse('match-over');

  // Giving up does not depend on the position, so it is never stale.
  if (action.type === 'concede') {
    return mayBeCalledOff(state)
      ? refuse('match-not-begun')
      : finish(state, { winner: otherSeat(seat), reason: 'conceded' });
  }
  if (action.type === 'decline') {
    if (!mayBeCalledOff(state)) return refuse('not-a-challenge');
    return finish(state, { winner: null, reason: seat === state.challenger ? 'withdrawn' : 'declined' });
  }
  if (version < state.turnVersion || version > state.version)
    return refuse('stale-version', { version, current: state.version });
  if (phase !== 'play')
    return action.type === 'ready' ? getReady(state, seat, action, serverSeed) : refuse('match-not-begun');

  const chance = chanceOf(serverSeed, state.dice?.playerSeeds);
  const facts = state.game.decide(state.play, seat, action, chance);
  return facts.ok ? ok(playOn(state.game, state.play, facts.value, chance)) : facts;
}

export function actionsOf(state: MatchState, seat: Seat): GameAction[] {
  const phase = phaseOf(state);
  if (phase === 'over') return [];
  const giveUp = { type: mayBeCalledOff(state) ? 'decline' : 'concede' };
  if (phase === 'play') return [...state.game.actions(state.play, seat), giveUp];
  return state.ready[seat] ? [giveUp] : [{ type: 'ready' }, giveUp];
}
