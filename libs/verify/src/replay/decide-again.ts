import {
  act,
  actionsOf,
  callFlag,
  excuseOutage,
  isSharedEvent,
  openMatch,
  recordedRules,
  ruleOnClock,
  seatOf,
  SYSTEM,
  type ClockRuling,
  type ClockState,
  type MatchCreated,
  type MatchEvent,
  type MatchState,
} from '@scorebook/domain';
import { ok, type Chance, type GameAction, type Result } from '@scorebook/games-core';
import type { Entry } from '../files/event-reader';
import { recordedChance, type RecordedDraw } from './dice-checker';
import { dataOf, eventOf, type Commit } from './entries';
import { moveIn } from './moves';

/**
 * The log holds events and not commands. This is what the server's own deciders give for one command that could have
 * caused them.
 */
export interface Decision {
  readonly events: Result<readonly MatchEvent[]>;
  readonly draws: readonly RecordedDraw[];
}

/** The server's heartbeat may run this far ahead of the moment at which it notices an outage. */
const HEARTBEAT_SLACK_MS = 1000;

function decided(events: readonly MatchEvent[] | Result<readonly MatchEvent[]>): Decision {
  return { events: 'ok' in events ? events : ok(events), draws: [] };
}

function withChance(commit: Commit, decide: (chance: Chance) => Decision['events']): Decision {
  const draws: RecordedDraw[] = [];
  return { events: decide(recordedChance(commit, (draw) => draws.push(draw))), draws };
}

/**
 * Works back from the recorded lag credit to the thinking time that the browser reported, so that the decider applies
 * its caps again.
 */
function timingIn(commit: Commit, clock: ClockState | null, now: number): { thinkMs: number; waitedMs?: number } {
  const pressed = commit.find(({ type }) => type === 'match.clock-pressed');
  if (!clock || !pressed) return { thinkMs: 0 };
  const waitedMs = Number(dataOf(pressed).waitedMs ?? 0);
  return { thinkMs: now - waitedMs - clock.since - Number(dataOf(pressed).lagCreditMs), waitedMs };
}

function playerOf({ body }: Entry): string {
  return body.onBehalfOf ?? body.actor;
}

const ACTION_BEHIND: Readonly<Partial<Record<string, string>>> = {
  'match.player-returned': 'ready',
  'match.dice-mixed': 'roll',
  'match.berserked': 'berserk',
  'match.takeback-offered': 'offer-takeback',
  'match.takeback-declined': 'decline-takeback',
  'match.takeback-accepted': 'accept-takeback',
};

/**
 * The actions that could have caused a commit, the likeliest first. Listing every legal action is slow, so it comes
 * last.
 */
function* actionsBehind(state: MatchState, commit: Commit): Generator<GameAction> {
  const [first, second = first] = commit;
  if (first.type === 'match.colours-drawn') return yield { type: 'ready', seed: dataOf(second).seed };
  const { seed, chain, link, ahead } = dataOf(first);
  if (first.type === 'match.player-ready') return yield { type: 'ready', seed, chain };
  if (first.type === 'match.dice-chained') return yield { type: 'chain', chain };
  if (first.type === 'match.dice-asked') return yield { type: 'roll', link };
  if (first.type === 'match.dice-linked') return yield { type: 'link', link, ahead, n: state.dice?.links.next };
  const type = ACTION_BEHIND[first.type];
  if (type) return yield { type };
  if (isSharedEvent(eventOf(first))) return yield* [{ type: 'concede' }, { type: 'decline' }];
  // The move is the second event if it first declined a resignation.
  for (const entry of commit.slice(0, 2)) {
    const move = moveIn(dataOf(entry));
    if (move?.move) yield move;
  }
  const seat = seatOf(state, playerOf(first));
  const listed = seat === undefined ? [] : actionsOf(state, seat);
  // Moves come last, or every resignation would first try them all.
  const ordered = listed.toSorted((a, b) => Number(a.type === 'move') - Number(b.type === 'move'));
  // If the player has no legal action, any one will do to get the refusal that says why.
  yield* ordered.length > 0 ? ordered : [{ type: 'concede' }];
}

function* byPlayer(state: MatchState, commit: Commit, now: number): Generator<Decision> {
  const player = playerOf(commit[0]);
  const timing = timingIn(commit, state.clock, now);
  const lot = String(dataOf(commit[0]).lot);
  const command = {
    actor: { id: player, role: 'player' },
    player,
    version: state.version,
    now,
    lot,
    ...timing,
  } as const;
  for (const action of actionsBehind(state, commit))
    yield withChance(commit, (serverSeed) => act(state, { ...command, action, serverSeed }));
}

/** The moment at which a running clock showed this reading. */
function momentOf(
  { since, freeMs, remainingMs }: ClockState,
  reading: Pick<ClockState, 'freeMs' | 'remainingMs'>,
): number {
  const total = (free: number, [first, second]: ClockState['remainingMs']): number => free + first + second;
  return since + total(freeMs, remainingMs) - total(reading.freeMs, reading.remainingMs);
}

export function* decideAgain(state: MatchState, commit: Commit): Generator<Decision> {
  const event = eventOf(commit[0]);
  const now = Date.parse(commit[0].body.at) + state.clockOffsetMs;
  const ruled = (ruling: ClockRuling, note: string | null = null): Decision =>
    decided(ruleOnClock(state, ruling, { actor: SYSTEM, note }, now));
  if (!isSharedEvent(event)) return yield* byPlayer(state, commit, now);

  const { type, data } = event;
  const { clock } = state;
  if (type === 'match.flag-fell') {
    yield withChance(commit, (chance) => ok(callFlag(state, now, chance)));
  } else if (type === 'match.clock-resumed') {
    yield ruled({ type: 'resume' });
  } else if (type === 'match.clock-paused' && data.cause === 'outage' && clock) {
    const latest = Math.max(now, clock.since) + HEARTBEAT_SLACK_MS;
    yield decided(excuseOutage(state, Math.min(momentOf(clock, data), latest), now));
  } else if (type === 'match.clock-paused') {
    yield ruled({ type: 'pause' }, data.note);
  } else if (type === 'match.time-added' && data.cause === 'outage') {
    yield decided(excuseOutage(state, now - data.ms, now));
  } else if (type === 'match.time-added') {
    yield ruled({ type: 'add-time', player: state.players[data.seat], seconds: data.ms / 1000 }, data.note);
  } else {
    yield* byPlayer(state, commit, now);
  }
}

/** An online match's first events. Its commitment is taken as recorded, where the game needs one. */
export function openAgain(created: MatchCreated, now: number): Decision {
  const { kind, settings, players, timeControl, challenger, oneDevice, fixture, clockOffsetMs } = created;
  const { takebacks, coloursByLot, berserk, backToBack, unrated, partners } = created;
  const setup = {
    game: recordedRules(kind, created.rulesVersion),
    settings,
    players,
    clock: timeControl,
    clockOffsetMs,
    oneDevice,
    takebacks,
    coloursByLot,
    berserk,
    backToBack,
    unrated,
    partners,
  };
  const events = openMatch({ ...setup, challenger: challenger ?? undefined, fixture: fixture ?? undefined }, '', now);
  return decided(
    events.map((event) =>
      isSharedEvent(event) && event.type === 'match.created' && event.data.commitment !== null
        ? { ...event, data: { ...event.data, commitment: String(created.commitment) } }
        : event,
    ),
  );
}
