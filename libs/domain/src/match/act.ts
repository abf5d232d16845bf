import * as dice from '@scorebook/dice';
import {
  isPractice,
  ok,
  otherSeat,
  takebackActions,
  type GameAction,
  type Result,
  type Seat,
} from '@scorebook/games-core';
import { holds, type Actor } from '../member/actor';
import { refuse } from '../refusals';
import { goBerserk, mayGoBerserk } from './berserk';
import { expiryOf, lagCredit, waitCredit } from '@scorebook/clocks';
import { drawColours } from './create';
import { factEvent, type MatchEvent } from './events';
import { withColours } from './evolve';
import { chanceFrom, playOn, type ChanceSource } from './play-on';
import { phaseOf, seatOf, type MatchState } from './state';
import { decideTakeback, TAKEBACK_ACTIONS } from './takeback';
import { ask, stateAfter, throwDice, withThrowIfDue } from './throwing';
import { breakOff, comeBack } from './timekeeping';

export interface ActionCommand {
  readonly actor: Actor;
  readonly player: string;
  readonly version: number;
  readonly action: GameAction;
  readonly thinkMs?: number;
  readonly now: number;
  /** How long it has waited since it reached the server. */
  readonly waitedMs?: number;
  /** The secret behind the match's latest commitment, where it has one. */
  readonly serverSeed: ChanceSource;
  /** A fresh random text, for accepting a challenge whose colours go by lot. */
  readonly lot?: string;
}

const SEED = /^[\w.+/=-]{1,128}$/;

function seatActedFor(state: MatchState, { actor, player }: ActionCommand): Result<Seat> {
  const seat = seatOf(state, player);
  if (seat === undefined) return refuse('not-in-match');
  if (seatOf(state, actor.id) === seat || (state.oneDevice && actor.id === state.players[0])) return ok(seat);
  if (!holds(actor, 'arbiter')) return refuse('acting-for-another');
  return seatOf(state, actor.id) === undefined ? ok(seat) : refuse('acting-for-opponent');
}

/** On one device, or against the club's computer, there is no second party to keep a secret. */
function committerOf(state: MatchState, seat: Seat, { actor }: ActionCommand): dice.Committer {
  const allowed = state.game.rollsDice === true && !state.oneDevice && !isPractice(state);
  return { allowed, inPerson: seatOf(state, actor.id) === seat };
}

function getReady(state: MatchState, seat: Seat, command: ActionCommand): Result<MatchEvent[]> {
  const { action, now, serverSeed } = command;
  const { seed: given = null } = action;
  if (state.ready[seat]) return refuse('already-ready');
  if (given !== null && (typeof given !== 'string' || !SEED.test(given))) return refuse('bad-seed');
  const seed = state.dice ? given : null;
  const chain = action.chain === undefined ? null : dice.readChain(action.chain, committerOf(state, seat, command));
  if (chain && !chain.ok) return chain;
  const ready: MatchEvent = { type: 'match.player-ready', data: { seat, seed, ...(chain && { chain: chain.value }) } };
  if (!state.ready[otherSeat(seat)]) return ok([ready]);
  const seeded = state.dice && stateAfter(state, [ready], now).dice;
  return ok([ready, ...playOn(state, [], { now, chance: chanceFrom(serverSeed, seeded), links: seeded?.links })]);
}

/** Draws the colours, and then gets the player ready in whichever seat they have drawn. */
function acceptByLot(state: MatchState, seat: Seat, command: ActionCommand): Result<MatchEvent[]> {
  const { lot } = command;
  if (lot === undefined) throw new Error(`Match ${state.id} was accepted without a lot for its colours`);
  const players = drawColours(lot, state.players);
  const drawnSeat = players[0] === state.players[0] ? seat : otherSeat(seat);
  const ready = getReady({ ...state, ...withColours(state, players) }, drawnSeat, command);
  return ready.ok ? ok([{ type: 'match.colours-drawn', data: { lot, players } }, ...ready.value]) : ready;
}

function play(state: MatchState, seat: Seat, command: ActionCommand): Result<MatchEvent[]> {
  const { action, now, thinkMs, serverSeed } = command;
  const { clock } = state;
  if (clock?.paused) return action.type === 'ready' ? comeBack(clock, seat) : refuse('clock-paused');
  const links = state.dice?.links;
  if (links?.wait) {
    const mix = dice.rollWithout(links, seat, action);
    return mix.ok ? throwDice(state, mix.value, now, serverSeed) : mix;
  }
  if (TAKEBACK_ACTIONS.includes(action.type))
    return now > ((clock && expiryOf(clock)) ?? Infinity)
      ? refuse('time-is-up')
      : decideTakeback(state, seat, action.type, now);
  const waitedMs = clock ? waitCredit(clock, seat, now, command.waitedMs ?? 0) : 0;
  const lagCreditMs = clock ? lagCredit(clock, seat, now - waitedMs, thinkMs) : 0;
  const overdueMs = now - lagCreditMs - ((clock && expiryOf(clock)) ?? Infinity);
  if (overdueMs > waitedMs) return refuse('time-is-up');
  const chance = chanceFrom(serverSeed, state.dice);
  const context = { now, chance, seat, lagCreditMs, waitedMs, links };
  if (
    links &&
    dice.needsThrow(links, (tried) => action.type === 'roll' && state.game.decide(state.play, seat, action, tried))
  )
    return ask(state, links, seat, action, context);
  const facts = state.game.decide(state.play, seat, action, chance);
  if (!facts.ok) return facts;
  const events = playOn(state, facts.value, context);
  // An action that leaves the clock running, such as an offer, cannot save a player whose time has run out since.
  return overdueMs > 0 && !events.some(({ type }) => type === 'match.clock-pressed')
    ? refuse('time-is-up')
    : ok(events);
}

/** A tournament needs a result for each of its matches, so those can be conceded but not called off. */
function mayBeCalledOff(state: MatchState): boolean {
  return state.fixture === null && phaseOf(state) !== 'play';
}

function concede(state: MatchState, seat: Seat, now: number): MatchEvent[] {
  const { game } = state;
  const winner = otherSeat(seat);
  if (state.fixture && !state.begun) return breakOff(state, { winner, reason: 'forfeit' }, now);
  const { facts = [], outcome } = game.concede?.(state.play, seat) ?? {};
  const play = facts.reduce((earlier, fact) => game.evolve(earlier, fact), state.play);
  return [
    ...facts.map((fact) => factEvent(game.kind, fact)),
    ...breakOff({ ...state, play }, outcome ?? { winner, reason: 'conceded' }, now),
  ];
}

function decide(state: MatchState, command: ActionCommand): Result<MatchEvent[]> {
  const actedFor = seatActedFor(state, command);
  if (!actedFor.ok) return actedFor;
  const seat = actedFor.value;
  const { action, version, now } = command;
  const phase = phaseOf(state);
  if (phase === 'over') return refuse('match-over');

  // Giving up does not depend on the position, so it is never stale.
  if (action.type === 'concede')
    return mayBeCalledOff(state) ? refuse('match-not-begun') : ok(concede(state, seat, now));
  if (action.type === 'decline') {
    if (!mayBeCalledOff(state)) return refuse('not-a-challenge');
    return ok(breakOff(state, { winner: null, reason: seat === state.challenger ? 'withdrawn' : 'declined' }, now));
  }
  // The opponent's first move may cross it.
  if (action.type === 'berserk') return goBerserk(state, seat, now);
  const links = state.dice?.links ?? dice.NO_LINKS;
  // A link is taken only in play: before that, the opponent could still pick a seed and a chain to suit it.
  if (action.type === 'link' && phase === 'play') return dice.releaseLink(links, seat, action, version);
  if (action.type === 'chain' && state.ready[seat])
    return dice.commitChain(links, seat, action.chain, committerOf(state, seat, command));
  if (dice.wasOvertaken(links, action, version)) return ok([]);
  const unseenChange = action.link !== undefined && version < links.changedAt;
  if (version < state.turnVersion || version > state.version || unseenChange)
    return refuse('stale-version', { version, current: state.version });
  if (phase === 'play') return play(state, seat, command);
  if (action.type !== 'ready') return refuse('match-not-begun');
  return (state.coloursByLot && seat !== state.challenger ? acceptByLot : getReady)(state, seat, command);
}

export function act(state: MatchState, command: ActionCommand): Result<MatchEvent[]> {
  const events = decide(state, command);
  return events.ok && state.dice ? withThrowIfDue(state, events.value, command.now, command.serverSeed) : events;
}

export function actionsOf(state: MatchState, seat: Seat): GameAction[] {
  const { clock, takebacks } = state;
  const phase = phaseOf(state);
  if (phase === 'over') return [];
  const always = [
    ...(mayGoBerserk(state, seat) ? [{ type: 'berserk' }] : []),
    { type: mayBeCalledOff(state) ? 'decline' : 'concede' },
  ];
  if (state.dice?.links.wait)
    return dice.mayRollWithout(state.dice.links, seat) ? [{ type: 'roll' }, ...always] : always;
  if (phase === 'play' && !clock?.paused)
    return [...state.game.actions(state.play, seat), ...(takebacks ? takebackActions(takebacks, seat) : []), ...always];
  const awaited = phase === 'play' ? clock?.paused === 'outage' && !clock.back[seat] : !state.ready[seat];
  return awaited ? [{ type: 'ready' }, ...always] : always;
}
