import type { MatchReader } from '@scorebook/games-core';
import type { SeriesFact, SeriesSettings } from '../model';
import type { ReadingDialect } from './dialect';
import { GameSplitter } from './game-splitter';
import { readGame, type SeriesMatch } from './read-game';
import { Scanner } from './scanner';

/** Reads each game of a file as a match of one game, in which seat 0 has side 0. */
export function movetextReader<Play>(
  dialect: ReadingDialect<Play>,
  firstLine = 1,
): MatchReader<SeriesSettings, SeriesFact> {
  const ready: SeriesMatch[] = [];
  let games = 0;
  const splitter = new GameSplitter(dialect.lexicon, (game) => ready.push(readGame(dialect, game, ++games)));
  const scanner = new Scanner(dialect.lexicon, splitter, firstLine);
  return {
    push(text) {
      scanner.push(text);
      return ready.splice(0);
    },
    end() {
      scanner.end();
      splitter.finish(true);
      return ready.splice(0);
    },
  };
}
