import { withSeat, type BySeat, type Game, type GameSettings, type Seat } from '@scorebook/games-core';

interface DomainEvent<Type extends string, Data> {
  readonly type: Type;
  readonly data: Data;
}

export type TimeControl =
  /** `seconds` for each game. */
  | { readonly type: 'increment'; readonly seconds: number; readonly increment: number }
  /** `seconds` for the whole match, touched only once a turn's delay has run out. */
  | { readonly type: 'delay'; readonly seconds: number; readonly delay: number }
  | { readonly type: 'days'; readonly days: number };

export type TimeControlRequest =
  | { readonly type: 'increment'; readonly seconds: number; readonly increment?: number }
  | { readonly type: 'delay'; readonly seconds?: number; readonly delay?: number }
  | { readonly type: 'days'; readonly days: number };

export interface ClockReading {
  readonly remainingMs: BySeat<number>;
  /** A delay or a break, which is used up before the running seat's own time. */
  readonly freeMs: number;
}

export type PauseCause = 'arbiter' | 'outage';

export interface ClockState extends ClockReading {
  readonly control: TimeControl;
  /** Whose turn it is on the clock, also during a pause. */
  readonly running: Seat | null;
  /** The moment of the reading, in steady time: milliseconds since 1970, plus the match's `clockOffsetMs`. */
  readonly since: number;
  readonly paused: PauseCause | null;
  /** Who has come back since an outage. */
  readonly back: BySeat<boolean>;
  readonly away: BySeat<boolean>;
  readonly lagCreditMs: BySeat<number>;
}

export interface ClockPressed extends ClockReading {
  readonly stopped: Seat | null;
  readonly running: Seat | null;
  /** What the stopped seat was not charged, for the network's delay. */
  readonly lagCreditMs: number;
  /** How long the action waited in the server, which is charged to nobody. Absent when it is 0. */
  readonly waitedMs?: number;
}

export type ClockEvent =
  | DomainEvent<'match.clock-pressed', ClockPressed>
  | DomainEvent<'match.clock-paused', ClockReading & { readonly cause: PauseCause; readonly note: string | null }>
  | DomainEvent<'match.clock-resumed', Record<string, never>>
  | DomainEvent<
      'match.time-added',
      { readonly seat: Seat; readonly ms: number; readonly cause: PauseCause; readonly note: string | null }
    >
  /** `ms` is the time that the player gave up. */
  | DomainEvent<'match.berserked', { readonly seat: Seat; readonly ms: number }>
  | DomainEvent<'match.flag-fell' | 'match.player-returned' | 'match.player-reconnected', { readonly seat: Seat }>
  | DomainEvent<'match.player-disconnected', { readonly seat: Seat; readonly lastSeen: string }>;

const USUAL_DELAY_SECONDS = 12;
const DAY_MS = 24 * 60 * 60 * 1000;
/**
 * The thinking time that a browser reports cannot be checked, so the credit is capped for each move and for the match.
 */
const LAG_CREDIT_MS = { move: 500, match: 15_000 };

export function timeControlFrom(
  request: TimeControlRequest | null | undefined,
  { game, settings }: { readonly game: Game; readonly settings: GameSettings },
): TimeControl | null {
  if (!request) return null;
  if (request.type === 'increment')
    return { type: 'increment', seconds: request.seconds, increment: request.increment ?? 0 };
  if (request.type === 'days') return { type: 'days', days: request.days };
  return {
    type: 'delay',
    seconds: request.seconds ?? game.usualReserve(settings),
    delay: request.delay ?? USUAL_DELAY_SECONDS,
  };
}

export function fullTimeMs(control: TimeControl): number {
  return control.type === 'days' ? control.days * DAY_MS : control.seconds * 1000;
}

/** As on lichess, a base time of fewer increments than this is not halved, so that 1+2 becomes 1+0. */
const HALVED_FROM_INCREMENTS = 40;

/** What a player who has gone berserk plays on: half the time, with no increment or half the delay. */
export function berserkControl(control: TimeControl): TimeControl {
  if (control.type === 'days') return control;
  if (control.type === 'delay') return { type: 'delay', seconds: control.seconds / 2, delay: control.delay / 2 };
  const halved = control.seconds >= HALVED_FROM_INCREMENTS * control.increment;
  return { type: 'increment', seconds: halved ? control.seconds / 2 : control.seconds, increment: 0 };
}

export function newClock(control: TimeControl): ClockState {
  const full = fullTimeMs(control);
  return {
    control,
    remainingMs: [full, full],
    freeMs: 0,
    running: null,
    since: 0,
    paused: null,
    back: [false, false],
    away: [false, false],
    lagCreditMs: [0, 0],
  };
}

export function tickingSeat({ running, paused }: ClockState): Seat | null {
  return paused ? null : running;
}

export function readClock(clock: ClockState, now: number): ClockReading {
  const { remainingMs, freeMs, since } = clock;
  const seat = tickingSeat(clock);
  if (seat === null) return { remainingMs, freeMs };
  const elapsed = Math.max(0, now - since);
  const left = Math.max(0, remainingMs[seat] - Math.max(0, elapsed - freeMs));
  return { remainingMs: withSeat(remainingMs, seat, left), freeMs: Math.max(0, freeMs - elapsed) };
}

function lagAllowance({ control, lagCreditMs }: ClockState, seat: Seat): number {
  return control.type === 'days' ? 0 : Math.min(LAG_CREDIT_MS.move, LAG_CREDIT_MS.match - lagCreditMs[seat]);
}

/**
 * The part of a turn that was network delay: the time that the server measured, less the thinking time that the browser
 * reports.
 */
export function lagCredit(clock: ClockState, seat: Seat, now: number, thinkMs: number | undefined): number {
  if (thinkMs === undefined || seat !== tickingSeat(clock)) return 0;
  return Math.max(0, Math.min(now - clock.since - thinkMs, lagAllowance(clock, seat)));
}

/** The part of a turn that the action spent waiting in the server. */
export function waitCredit(clock: ClockState, seat: Seat, now: number, waitedMs: number): number {
  return seat === tickingSeat(clock) ? Math.max(0, Math.min(waitedMs, now - clock.since)) : 0;
}

/** When the running seat's time is used up; null while no clock runs. */
export function expiryOf(clock: ClockState): number | null {
  const seat = tickingSeat(clock);
  return seat === null ? null : clock.since + clock.freeMs + clock.remainingMs[seat];
}

/** When the flag falls: a little after the expiry, so that a move made in time can still arrive. */
export function deadlineOf(clock: ClockState): number | null {
  const [seat, expiry] = [tickingSeat(clock), expiryOf(clock)];
  return seat === null || expiry === null ? null : expiry + lagAllowance(clock, seat);
}

export function evolveClock(clock: ClockState, { type, data }: ClockEvent, now: number): ClockState {
  switch (type) {
    case 'match.clock-pressed': {
      const { stopped, lagCreditMs, remainingMs, freeMs, running } = data;
      const credited =
        stopped === null
          ? clock.lagCreditMs
          : withSeat(clock.lagCreditMs, stopped, clock.lagCreditMs[stopped] + lagCreditMs);
      return { ...clock, remainingMs, freeMs, running, since: now, lagCreditMs: credited };
    }
    case 'match.clock-paused':
      return {
        ...clock,
        remainingMs: data.remainingMs,
        freeMs: data.freeMs,
        since: now,
        paused: data.cause,
        back: [false, false],
      };
    case 'match.clock-resumed':
      return { ...clock, since: now, paused: null };
    case 'match.time-added':
      return { ...clock, remainingMs: withSeat(clock.remainingMs, data.seat, clock.remainingMs[data.seat] + data.ms) };
    case 'match.berserked':
      return { ...clock, remainingMs: withSeat(clock.remainingMs, data.seat, clock.remainingMs[data.seat] - data.ms) };
    case 'match.player-returned':
      return { ...clock, back: withSeat(clock.back, data.seat, true) };
    case 'match.player-disconnected':
    case 'match.player-reconnected':
      return { ...clock, away: withSeat(clock.away, data.seat, type === 'match.player-disconnected') };
    case 'match.flag-fell':
      return clock;
  }
}
