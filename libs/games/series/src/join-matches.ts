import {
  leader,
  ok,
  otherSeat,
  type Annotation,
  type ReadGame,
  type ReadMatch,
  type Result,
} from '@scorebook/games-core';
import type { SeriesFact, SeriesSettings } from './model';
import { refuse } from './refusals';

type Read = ReadMatch<SeriesSettings, SeriesFact>;

function turnedFact(fact: SeriesFact): SeriesFact {
  if (fact.type === 'game-started') return { ...fact, first: otherSeat(fact.first) };
  if (fact.type === 'game-ended') return { ...fact, winner: fact.winner === null ? null : otherSeat(fact.winner) };
  return 'seat' in fact ? { ...fact, seat: otherSeat(fact.seat) } : fact;
}

function turnedAnnotation<Noted extends Annotation<SeriesFact>>(noted: Noted): Noted {
  const variations = noted.variations?.map((line) =>
    line.map((move) => ({ ...turnedAnnotation(move), fact: turnedFact(move.fact) })),
  );
  return variations ? { ...noted, variations } : noted;
}

function turnedGame(game: ReadGame<SeriesFact>): ReadGame<SeriesFact> {
  const annotations = Object.entries(game.annotations ?? {}).map(
    ([index, noted]) => [index, turnedAnnotation(noted)] as const,
  );
  return { ...game, facts: game.facts.map(turnedFact), annotations: Object.fromEntries(annotations) };
}

/** A file has one game after another, each with its own colours. The first game's names decide the seats. */
export function joinMatches(matches: readonly Read[]): Result<Read> {
  const [opener] = matches;
  if (!opener) return refuse('games-of-other-players', { game: 1 });
  const score: [number, number] = [0, 0];
  const games: ReadGame<SeriesFact>[] = [];
  for (const { names, settings, outcome, games: own } of matches) {
    const straight = names[0] === opener.names[0] && names[1] === opener.names[1];
    const turned = !straight && names[1] === opener.names[0] && names[0] === opener.names[1];
    if ((!straight && !turned) || settings.variant !== opener.settings.variant || !outcome)
      return refuse('games-of-other-players', { game: games.length + 1 });
    for (const game of turned ? own.map(turnedGame) : own) {
      const number = games.length + 1;
      games.push({
        ...game,
        facts: game.facts.map((fact) => (fact.type === 'game-started' ? { ...fact, game: number } : fact)),
      });
      const ended = game.facts.at(-1);
      if (ended?.type !== 'game-ended') continue;
      for (const seat of ended.winner === null ? ([0, 1] as const) : [ended.winner]) score[seat] += ended.points;
    }
  }
  return ok({
    ...opener,
    settings: { ...opener.settings, length: games.length },
    games,
    outcome: { winner: leader(score), reason: 'points' },
  });
}
