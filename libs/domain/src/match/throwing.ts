import { readClock } from '@scorebook/clocks';
import { askForRoll, isReadyToThrow, mixed, type LinkEvent, type Links } from '@scorebook/dice';
import { ok, type GameAction, type Result, type Seat } from '@scorebook/games-core';
import type { MatchEvent } from './events';
import { match } from './evolve';
import { chanceFrom, playOn, type ActionContext, type ChanceSource } from './play-on';
import type { MatchState } from './state';

/** The state once these events, decided at this moment, are recorded. */
export function stateAfter(from: MatchState, events: readonly MatchEvent[], now: number): MatchState {
  const stamp = { stream: `match:${from.id}`, at: new Date(now - from.clockOffsetMs).toISOString(), actor: '' };
  return events.reduce((state, event) => match.evolve(state, event, { ...stamp, version: state.version + 1 }), from);
}

/** Stops the roller's clock, since the wait for the other link is nobody's time. */
export function ask(
  { clock }: MatchState,
  links: Links,
  seat: Seat,
  action: GameAction,
  context: ActionContext,
): Result<MatchEvent[]> {
  const asked = askForRoll(links, seat, action);
  if (!asked.ok || !clock) return asked.ok ? ok([asked.value]) : asked;
  const { now, lagCreditMs = 0, waitedMs = 0 } = context;
  const stop = { stopped: clock.running, running: null, lagCreditMs, ...(waitedMs > 0 && { waitedMs }) };
  return ok([
    asked.value,
    { type: 'match.clock-pressed', data: { ...readClock(clock, now - waitedMs - lagCreditMs), ...stop } },
  ]);
}

/** Makes the awaited roll, and starts the clock again where it stood. */
export function throwDice(state: MatchState, mix: LinkEvent, now: number, source: ChanceSource): Result<MatchEvent[]> {
  const { clock, game, play } = state;
  const seat = state.dice?.links.wait?.seat ?? null;
  const events: MatchEvent[] = [mix];
  if (clock && seat !== null)
    events.push({
      type: 'match.clock-pressed',
      data: { ...readClock(clock, now), stopped: null, running: seat, lagCreditMs: 0 },
    });
  const after = stateAfter(state, events, now);
  const chance = chanceFrom(source, after.dice);
  if (seat === null) return ok([...events, ...playOn(after, [], { now, chance, breakMs: clock?.freeMs })]);
  const facts = game.decide(play, seat, { type: 'roll' }, chance);
  return facts.ok ? ok([...events, ...playOn(after, facts.value, { now, chance, seat })]) : facts;
}

/** Adds the roll to events that leave it waiting for no link. */
export function withThrowIfDue(
  state: MatchState,
  events: MatchEvent[],
  now: number,
  source: ChanceSource,
): Result<MatchEvent[]> {
  if (!events.some(({ type }) => /^match\.dice-(asked|linked|chained)$/.test(type))) return ok(events);
  const after = stateAfter(state, events, now);
  if (!after.dice || !isReadyToThrow(after.dice.links)) return ok(events);
  const thrown = throwDice(after, mixed(after.dice.links), now, source);
  return thrown.ok ? ok([...events, ...thrown.value]) : thrown;
}
