import type { Section, SectionReading } from '@scorebook/games-core';
import type { ReadingDialect } from './dialect';
import { GameSplitter } from './game-splitter';
import { readGame, type SeriesMatch } from './read-game';
import { LOOKAHEAD, Scanner } from './scanner';

const RESULT_BEFORE_TAG = /(?:1-0|0-1|1\/2|\*)\s{0,20}\n(?=\[)/g;

export const MOVETEXT_CUTS: Omit<SectionReading, 'read'> = {
  lookahead: LOOKAHEAD,
  nextCut(text, from) {
    RESULT_BEFORE_TAG.lastIndex = from;
    return RESULT_BEFORE_TAG.test(text) ? RESULT_BEFORE_TAG.lastIndex : -1;
  },
};

export function readMovetextSection<Play>(
  dialect: ReadingDialect<Play>,
  { text, ahead, firstLine }: Section,
  onMatch: (match: SeriesMatch) => void,
): boolean {
  let games = 0;
  const splitter = new GameSplitter(dialect.lexicon, (game) => onMatch(readGame(dialect, game, ++games)));
  return new Scanner(dialect.lexicon, splitter, firstLine).scanSection(text, ahead) && splitter.isBetweenGames;
}
