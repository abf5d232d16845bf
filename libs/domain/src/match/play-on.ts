import type { Chance, Game, GameFact } from '@scorebook/games-core';
import { deriveDice, deriveLot, type DiceSeeds } from '@scorebook/ledger';
import { factEvent, type MatchEvent } from './events';

export function chanceFrom(seeds: DiceSeeds | null): Chance {
  const required = (): DiceSeeds => {
    if (!seeds) throw new Error('A match without a seed was asked to draw');
    return seeds;
  };
  return { dice: (n) => deriveDice(required(), n), lot: (n, size) => deriveLot(required(), n, size) };
}

/** The given facts, all that then follows by itself, and the end of the match if that decides it. */
export function playOn(game: Game, from: unknown, facts: readonly GameFact[], chance: Chance): MatchEvent[] {
  const events: MatchEvent[] = [];
  let play = from;
  let due = facts;
  do {
    for (const fact of due) {
      events.push(factEvent(game.kind, fact));
      play = game.evolve(play, fact);
    }
    const outcome = game.outcome(play);
    if (outcome) return [...events, { type: 'match.finished', data: { ...outcome, score: game.score(play) } }];
    due = game.advance(play, chance);
  } while (due.length > 0);
  return events;
}
