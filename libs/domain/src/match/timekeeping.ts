import { ok, otherSeat, type Outcome, type Result, type Seat } from '@scorebook/games-core';
import type { Actor } from '../member/actor';
import { refuse } from '../refusals';
import { deadlineOf, readClock, tickingSeat, type ClockState } from '@scorebook/clocks';
import type { MatchEvent } from './events';
import { chanceFrom, playOn, type ChanceSource } from './play-on';
import { scoreOf, seatOf, type MatchState } from './state';

export type ClockRuling =
  | { readonly type: 'pause' | 'resume' }
  | { readonly type: 'add-time'; readonly player: string; readonly seconds: number };

function liveClock({ clock, result }: MatchState): ClockState | null {
  return result ? null : clock;
}

/** When the match next needs looking at with nobody acting. */
export function matchDeadline(state: MatchState): number | null {
  const clock = liveClock(state);
  return clock && deadlineOf(clock);
}

/**
 * Record this before a command's other events, so that a replay times them with the offset that they were decided with.
 */
export function noteClockOffset(state: MatchState, offsetMs: number): MatchEvent[] {
  return liveClock(state) && offsetMs !== state.clockOffsetMs
    ? [{ type: 'match.clock-offset', data: { offsetMs } }]
    : [];
}

/** Ends the match in the middle of a game, with the clocks as they stand. */
export function breakOff(state: MatchState, outcome: Outcome, now: number): MatchEvent[] {
  const { clock } = state;
  const finished: MatchEvent = { type: 'match.finished', data: { ...outcome, score: scoreOf(state) } };
  if (!clock || clock.running === null) return [finished];
  return [
    {
      type: 'match.clock-pressed',
      data: { ...readClock(clock, now), stopped: clock.running, running: null, lagCreditMs: 0 },
    },
    finished,
  ];
}

/** Gives nothing unless a flag is really down, so it is safe to ask at any time. */
export function callFlag(state: MatchState, now: number, serverSeed: ChanceSource): MatchEvent[] {
  const [seat, deadline] = [state.clock?.running ?? null, matchDeadline(state)];
  if (seat === null || deadline === null || now < deadline) return [];
  const facts = state.game.timeOut(state.play, seat);
  const chance = chanceFrom(serverSeed, state.dice);
  return [
    { type: 'match.flag-fell', data: { seat } },
    ...(facts
      ? playOn(state, facts, { now, chance })
      : breakOff(state, { winner: otherSeat(seat), reason: 'time' }, now)),
  ];
}

/**
 * Stops the clock where it stood when the server was last alive. A game of days per move gets the time back and goes
 * on, since its players are not at the board to resume it.
 */
export function excuseOutage(state: MatchState, lastAlive: number, now: number): MatchEvent[] {
  const clock = liveClock(state);
  const seat = clock && tickingSeat(clock);
  if (!clock || seat === null) return [];
  if (clock.control.type !== 'days')
    return [{ type: 'match.clock-paused', data: { ...readClock(clock, lastAlive), cause: 'outage', note: null } }];
  const ms = now - Math.max(lastAlive, clock.since);
  return ms > 0 ? [{ type: 'match.time-added', data: { seat, ms, cause: 'outage', note: null } }] : [];
}

export function comeBack({ paused, back }: ClockState, seat: Seat): Result<MatchEvent[]> {
  if (paused !== 'outage') return refuse('clock-paused');
  if (back[seat]) return refuse('already-ready');
  const returned: MatchEvent = { type: 'match.player-returned', data: { seat } };
  return ok(back[otherSeat(seat)] ? [returned, { type: 'match.clock-resumed', data: {} }] : [returned]);
}

export function ruleOnClock(
  state: MatchState,
  ruling: ClockRuling,
  { actor, note }: { actor: Actor; note: string | null },
  now: number,
): Result<MatchEvent[]> {
  const { clock } = state;
  if (seatOf(state, actor.id) !== undefined && !state.oneDevice) return refuse('ruling-on-own-match');
  if (state.result) return refuse('match-over');
  if (!clock) return refuse('match-untimed');
  if (ruling.type === 'add-time') {
    const seat = seatOf(state, ruling.player);
    return seat === undefined
      ? refuse('not-in-match')
      : ok([{ type: 'match.time-added', data: { seat, ms: ruling.seconds * 1000, cause: 'arbiter', note } }]);
  }
  if (ruling.type === 'resume')
    return clock.paused ? ok([{ type: 'match.clock-resumed', data: {} }]) : refuse('clock-not-paused');
  if (clock.running === null || clock.paused === 'arbiter') return refuse('clock-not-running');
  return ok([{ type: 'match.clock-paused', data: { ...readClock(clock, now), cause: 'arbiter', note } }]);
}

/** Disconnections matter, and are recorded, where seconds count and the players have a device each. */
export function tracksPresence(state: MatchState): boolean {
  const clock = liveClock(state);
  return clock !== null && clock.control.type !== 'days' && state.games > 0 && !state.oneDevice;
}

/** `lastSeen` is null when the player is there. */
export function notePresence(state: MatchState, seat: Seat, lastSeen: string | null): MatchEvent[] {
  if (!tracksPresence(state) || state.clock?.away[seat] === (lastSeen !== null)) return [];
  return [
    lastSeen === null
      ? { type: 'match.player-reconnected', data: { seat } }
      : { type: 'match.player-disconnected', data: { seat, lastSeen } },
  ];
}
