import { linksOf, needsThrow, type Links } from '@scorebook/dice';
import {
  isGameStarted,
  withSeat,
  type BySeat,
  type Chance,
  type Game,
  type GameFact,
  type Seat,
} from '@scorebook/games-core';
import { deriveDice, deriveLot } from '@scorebook/ledger';
import { berserkControl, fullTimeMs, readClock, type ClockState, type TimeControl } from '@scorebook/clocks';
import { factEvent, type MatchEvent } from './events';
import type { MatchDice } from './state';

/** In a timed match the next game starts by itself, so the players get this long to see how the last one ended. */
const BREAK_MS = 10_000;

export interface MatchInPlay {
  readonly game: Game;
  readonly play: unknown;
  readonly clock: ClockState | null;
  readonly berserk?: BySeat<boolean>;
}

export interface ActionContext {
  readonly now: number;
  readonly chance: Chance;
  /** The seat that acted, if one did. */
  readonly seat?: Seat;
  readonly lagCreditMs?: number;
  readonly waitedMs?: number;
  /** With these, play stops before a roll that needs the players' links. */
  readonly links?: Links;
  /** What was left of the break between games, when the clock began to wait for the opening roll. */
  readonly breakMs?: number;
}

/** The server's seed or, for the verifier, which learns the seed only later, the rolls as they were recorded. */
export type ChanceSource = string | Chance | null;

export function chanceFrom(server: ChanceSource, dice: MatchDice | null = null): Chance {
  if (server !== null && typeof server !== 'string') return server;
  const seeds = (): Parameters<typeof deriveDice>[0] => {
    if (server === null) throw new Error('A match without a seed was asked to draw');
    const players = [dice?.playerSeeds[0] ?? '', dice?.playerSeeds[1] ?? ''] as const;
    return { server, players, links: linksOf(dice?.links.latest ?? null) };
  };
  return { dice: (n) => deriveDice(seeds(), n), lot: (n, size) => deriveLot(seeds(), n, size) };
}

function withAllThatFollows(
  { game, play: from }: MatchInPlay,
  first: readonly GameFact[],
  { chance, links }: ActionContext,
): { facts: GameFact[]; play: unknown; waits?: true } {
  const facts: GameFact[] = [];
  let [play, due] = [from, first];
  do {
    facts.push(...due);
    play = due.reduce((earlier, fact) => game.evolve(earlier, fact), play);
    if (links && needsThrow(links, (tried) => game.advance(play, tried))) return { facts, play, waits: true };
    due = game.outcome(play) ? [] : game.advance(play, chance);
  } while (due.length > 0);
  return { facts, play };
}

function timeLeftAfterTurn(
  clock: ClockState,
  control: TimeControl,
  { now, seat, lagCreditMs = 0, waitedMs = 0 }: ActionContext,
  moved: boolean,
): BySeat<number> {
  const { running } = clock;
  const { remainingMs } = readClock(clock, now - waitedMs - lagCreditMs);
  if (running === null || running !== seat || !moved || control.type === 'delay') return remainingMs;
  const left =
    control.type === 'days'
      ? Math.max(remainingMs[running], fullTimeMs(control))
      : remainingMs[running] + control.increment * 1000;
  return withSeat(remainingMs, running, left);
}

/** The facts as events, with the clock pressed where the turn passes or a game gives way to the next. */
function timed(
  { game, berserk }: MatchInPlay,
  clock: ClockState,
  facts: readonly GameFact[],
  running: Seat | null,
  context: ActionContext,
): MatchEvent[] {
  const events: MatchEvent[] = facts.map((fact) => factEvent(game.kind, fact));
  const start = facts.findIndex(isGameStarted);
  if (start < 0 && running === clock.running) return events;

  const controlOf = (seat: Seat | null): TimeControl =>
    seat !== null && berserk?.[seat] ? berserkControl(clock.control) : clock.control;
  const control = controlOf(running);
  const remainingMs = timeLeftAfterTurn(
    clock,
    controlOf(clock.running),
    context,
    facts.some((fact) => game.changesPosition(fact)),
  );
  const { lagCreditMs = 0, waitedMs = 0, breakMs = 0 } = context;
  const stop = { remainingMs, stopped: clock.running, lagCreditMs, ...(waitedMs > 0 && { waitedMs }) };
  const delayMs = running !== null && control.type === 'delay' ? control.delay * 1000 : 0;
  if (start < 0)
    return [...events, { type: 'match.clock-pressed', data: { ...stop, running, freeMs: delayMs + breakMs } }];

  const follows = clock.running !== null;
  if (follows) events.splice(start, 0, { type: 'match.clock-pressed', data: { ...stop, running: null, freeMs: 0 } });
  // A reserve lasts the whole match, and time that an arbiter gave before the first game stands.
  const kept = control.type === 'delay' || clock.since === 0;
  const fresh: BySeat<number> = kept ? remainingMs : [fullTimeMs(controlOf(0)), fullTimeMs(controlOf(1))];
  const freeMs = delayMs + (follows ? BREAK_MS : 0);
  return [
    ...events,
    { type: 'match.clock-pressed', data: { remainingMs: fresh, stopped: null, lagCreditMs: 0, running, freeMs } },
  ];
}

/** The given facts, all that then follows by itself, and the end of the match if that decides it. */
export function playOn(match: MatchInPlay, first: readonly GameFact[], context: ActionContext): MatchEvent[] {
  const { game, clock } = match;
  const { facts, play, waits } = withAllThatFollows(match, first, context);
  const outcome = game.outcome(play);
  const events = clock
    ? timed(match, clock, facts, outcome || waits ? null : game.onClock(play), context)
    : facts.map((fact) => factEvent(game.kind, fact));
  if (waits) return [...events, { type: 'match.dice-asked', data: { seat: null, link: null } }];
  return outcome ? [...events, { type: 'match.finished', data: { ...outcome, score: game.score(play) } }] : events;
}
