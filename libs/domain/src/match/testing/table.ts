import type { GameAction, Result, Seat } from '@scorebook/games-core';
import {
  act,
  actionsOf,
  callFlag,
  chooseGame,
  match,
  openMatch,
  phaseOf,
  readClock,
  ruleOnClock,
  seatToAct,
  SYSTEM,
  type ClockRuling,
  type MatchEvent,
  type MatchState,
  type MatchTerms,
  type TimeControlRequest,
} from '../../index';

export const SEED = 'server-seed';

/** A match with a hand-driven clock. Both players are ready at time 0. */
export class Table {
  now = 1_800_000_000_000;
  state: MatchState = null as never;
  events: MatchEvent[] = [];

  constructor(
    clock: TimeControlRequest | null,
    request: { kind?: string; variant?: string; length?: number; position?: string } = {},
    terms: MatchTerms = {},
  ) {
    const chosen = chooseGame({ kind: 'chess', ...request });
    if (!chosen.ok) throw new Error(chosen.refusal.code);
    this.record(openMatch({ ...chosen.value, players: ['a', 'b'], clock, ...terms }, SEED, this.now));
    this.wait(60_000);
    while (phaseOf(this.state) !== 'play') this.do({ type: 'ready' });
  }

  record(events: readonly MatchEvent[]) {
    for (const event of events) {
      const version = this.events.push(event);
      this.state = match.evolve(this.state, event, {
        stream: 'match:m',
        version,
        at: new Date(this.now).toISOString(),
        actor: 'x',
      });
    }
    return this;
  }

  accept(result: Result<MatchEvent[]>) {
    if (!result.ok) throw new Error(result.refusal.code);
    return this.record(result.value);
  }

  wait(ms: number) {
    this.now += ms;
    return this;
  }

  do(
    action: GameAction,
    {
      seat = seatToAct(this.state)!,
      thinkMs,
      waitedMs,
      version = this.state.version,
    }: { seat?: Seat; thinkMs?: number; waitedMs?: number; version?: number } = {},
  ) {
    return this.accept(
      act(this.state, {
        actor: SYSTEM,
        player: this.state.players[seat],
        version,
        action,
        thinkMs,
        waitedMs,
        now: this.now,
        serverSeed: SEED,
      }),
    );
  }

  move(move: string, thinkMs?: number) {
    return this.do({ type: 'move', move }, { thinkMs });
  }

  playFirst() {
    return this.do(actionsOf(this.state, seatToAct(this.state)!)[0]!);
  }

  sweep() {
    return this.record(callFlag(this.state, this.now, SEED));
  }

  rule(ruling: ClockRuling, actor = SYSTEM) {
    return this.accept(ruleOnClock(this.state, ruling, { actor, note: null }, this.now));
  }

  get left() {
    return readClock(this.state.clock!, this.now).remainingMs;
  }
}
