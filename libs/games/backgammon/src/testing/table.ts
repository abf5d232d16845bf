import type { Chance, GameAction, Result, Seat, SettingsRequest } from '@scorebook/games-core';
import { backgammon } from '../backgammon';
import type { BackgammonToWrite } from '../formats/tags';
import type { BackgammonFact, BackgammonState, Dice } from '../model';

export function valueOf<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`refused: ${result.refusal.code}`);
  return result.value;
}

export function codeOf(result: Result<unknown>): string {
  return result.ok ? 'ok' : result.refusal.code;
}

/** The given rolls in order, and 2-1 after them. */
export function rolls(...dice: Dice[]): Chance {
  return { dice: (n) => dice[n] ?? [2, 1], lot: () => 0 };
}

/** Runs a match the way that the server does. */
export class Table {
  state: BackgammonState;
  readonly facts: BackgammonFact[] = [];

  constructor(
    request: SettingsRequest,
    private readonly chance: Chance = rolls(),
  ) {
    this.state = backgammon.start(valueOf(backgammon.settings(request)));
    this.given();
  }

  given(...facts: readonly BackgammonFact[]): this {
    for (const fact of facts) this.state = backgammon.evolve(this.state, fact);
    this.facts.push(...facts);
    const next = backgammon.advance(this.state, this.chance);
    return next.length > 0 ? this.given(...next) : this;
  }

  decide(seat: Seat, action: GameAction | string): Result<readonly BackgammonFact[]> {
    return backgammon.decide(this.state, seat, typeof action === 'string' ? { type: action } : action, this.chance);
  }

  act(seat: Seat, action: GameAction | string): this {
    return this.given(...valueOf(this.decide(seat, action)));
  }

  /** Rolls if need be and makes the first play on the list. */
  play(seat: Seat): this {
    if (!this.state.dice) this.act(seat, 'roll');
    return this.act(seat, backgammon.actions(this.state, seat)[0]!);
  }

  resign(seat: Seat, level: number): this {
    return this.act(seat, { type: 'resign', level }).act(seat === 0 ? 1 : 0, { type: 'accept-resignation', level });
  }

  types(seat: Seat): string[] {
    return [...new Set(backgammon.actions(this.state, seat).map(({ type }) => type))];
  }

  toWrite(changes: Partial<BackgammonToWrite> = {}): BackgammonToWrite {
    const games: BackgammonFact[][] = [];
    for (const fact of this.facts) {
      if (fact.type === 'game-started') games.push([]);
      games.at(-1)!.push(fact);
    }
    const { settings } = this.state;
    const outcome = backgammon.outcome(this.state);
    return { settings, names: ['Anna', 'Bence'], tags: {}, playedOn: null, games, outcome, ...changes };
  }
}
