import type { Annotation } from '@scorebook/games-core';
import { evolve, start } from '../match/evolve';
import { isCrawfordNext } from '../match/scoring';
import type { BackgammonFact, BackgammonState } from '../model';
import type { BackgammonToWrite } from './tags';

export interface Transition {
  readonly fact: BackgammonFact;
  readonly before: BackgammonState;
  readonly after: BackgammonState;
  readonly note?: Annotation<BackgammonFact>;
}

export interface GameToWrite {
  /** The state in which play begins, after any automatic doubles. */
  readonly opening: BackgammonState;
  readonly closing: BackgammonState;
  readonly transitions: readonly Transition[];
}

/** Files keep no offer to resign, only the result of one, and nothing from between the games. */
const UNWRITTEN = /^(resignation-|readied|stopped)/;

/** Replays a match for a writer. One that never began has a single empty game, since a file needs one. */
export function gamesToWrite({ settings, games, notes }: BackgammonToWrite): GameToWrite[] {
  let state = start(settings);
  return (games.length > 0 ? games : [[]]).map((facts, index) => {
    let opening = state;
    const transitions: Transition[] = [];
    for (const [at, fact] of facts.entries()) {
      const before = state;
      state = evolve(before, fact);
      if (fact.type === 'game-started' || fact.type === 'doubled-automatically') opening = state;
      else if (!UNWRITTEN.test(fact.type))
        transitions.push({ fact, before, after: state, note: notes?.[index]?.annotations?.[at] });
    }
    return { opening, closing: state, transitions };
  });
}

/** False for an imported match in which the game that was due to be the Crawford game had a cube. */
export function usesCrawfordRule(games: readonly GameToWrite[]): boolean {
  return games.every(({ closing }, index) => !isCrawfordNext(closing) || games[index + 1]?.opening.crawford !== false);
}
