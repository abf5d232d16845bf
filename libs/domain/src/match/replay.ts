import { isGameEnded, isGameStarted, type GameEnded, type GameFact, type Step } from '@scorebook/games-core';
import { factOf, isSharedEvent, type MatchEvent, type Score } from './events';
import type { MatchState } from './state';

export interface RecordedGame {
  readonly facts: readonly GameFact[];
  readonly legal: boolean;
}

export interface GameOverview {
  readonly number: number;
  readonly result: Omit<GameEnded, 'type'> | null;
  readonly score: Score;
  readonly legal: boolean;
}

export interface ReplayFrame {
  readonly step: Step | null;
  readonly position: string;
  readonly view: unknown;
  /** Indexes into the game's facts of those that this frame shows. */
  readonly facts: readonly number[];
}

/** The games of a match, alike whether each action was an event or a whole game was. */
export function gamesOf(events: readonly MatchEvent[]): RecordedGame[] {
  let games: { facts: GameFact[]; legal: boolean }[] = [];
  for (const event of events) {
    if (!isSharedEvent(event)) {
      const fact = factOf(event);
      if (isGameStarted(fact)) games.push({ facts: [], legal: true });
      games.at(-1)?.facts.push(fact);
    } else if (event.type === 'match.game-imported') {
      games.push({ facts: [...event.data.facts], legal: event.data.legal });
    } else if (event.type === 'match.record-attached') {
      games = [];
    }
  }
  return games;
}

export function resultOfGame(facts: readonly GameFact[]): GameOverview['result'] {
  const ended = facts.findLast(isGameEnded);
  return ended ? { winner: ended.winner, points: ended.points, reason: ended.reason } : null;
}

/** An overview of every game, and a frame for each step of the chosen one. */
export function replayOf(
  { game, settings }: MatchState,
  games: readonly RecordedGame[],
  chosen: number,
): { games: GameOverview[]; frames: ReplayFrame[] } {
  const frames: ReplayFrame[] = [];
  let play = game.start(settings);
  const overviews = games.map(({ facts, legal }, index): GameOverview => {
    facts.forEach((fact, factIndex) => {
      const before = play;
      play = game.evolve(play, fact);
      if (index + 1 !== chosen) return;
      const step = game.describe(before, fact);
      // A fact with no line of its own joins the frame before it.
      const joined = step ? undefined : frames.pop();
      frames.push({
        step: step ?? joined?.step ?? null,
        position: game.position(play),
        view: game.view(play),
        facts: [...(joined?.facts ?? []), factIndex],
      });
    });
    return { number: index + 1, result: resultOfGame(facts), score: game.score(play), legal };
  });
  return { games: overviews, frames };
}
