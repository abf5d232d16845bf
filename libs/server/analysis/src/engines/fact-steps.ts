import type { Game, GameFact, GameSettings } from '@scorebook/games-core';
import type { Assignment } from './engine';

export interface FactStep<State, Fact> {
  readonly game: number;
  /** Among the facts of its game. */
  readonly index: number;
  readonly fact: Fact;
  readonly next: Fact | undefined;
  readonly before: State;
  readonly after: State;
}

/** Walks the record, and reports the progress. It is lazy, so that a long match is never replayed in one go. */
export function* stepsOf<Settings extends GameSettings, State, Fact extends GameFact>(
  rules: Game<Settings, State, Fact>,
  { state, games, advance }: Omit<Assignment, 'depth'>,
): Generator<FactStep<State, Fact>> {
  let before = rules.start(state.settings as Settings);
  for (const [game, recorded] of games.entries()) {
    const facts = recorded.facts as readonly Fact[];
    for (const [index, fact] of facts.entries()) {
      const after = rules.evolve(before, fact);
      yield { game, index, fact, next: facts[index + 1], before, after };
      before = after;
      advance();
    }
  }
}
