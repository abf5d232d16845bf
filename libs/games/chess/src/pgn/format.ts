import type { FileFormat } from '@scorebook/games-core';
import {
  gameOfMovetext,
  MOVETEXT_CUTS,
  movetextReader,
  readMovetextSection,
  writeMovetext,
  type SeriesFact,
  type SeriesSettings,
  type Tag,
  type WritingDialect,
} from '@scorebook/series';
import type { ChessPlay } from '../play';
import { chessRules } from '../rules';
import { pgnReading } from './reading';

function setUpTags(variant: string, start: string, isOrdinary: boolean): Tag[] {
  const position: Tag[] = [
    ['SetUp', '1'],
    ['FEN', start],
  ];
  if (variant === 'chess960') return [['Variant', 'Chess960'], ...position];
  return isOrdinary ? [] : position;
}

const WRITING: WritingDialect<ChessPlay> = {
  rules: chessRules,
  unknown: '?',
  sideTags: () => ['White', 'Black'],
  results: () => ['1-0', '1/2-1/2', '0-1'],
  // After the moves 0-0 would be read as castling, so the Termination tag alone tells it.
  bothLose: '*',
  closing: (result) => result,
  setUpTags,
  spell: (_play, move) => move,
  setsUp: false,
};

export const pgn: FileFormat<SeriesSettings, SeriesFact> = {
  id: 'pgn',
  holdsMany: true,
  holdsNotes: true,
  recognises: (head) => gameOfMovetext(head) === 'chess',
  reader: (options) => movetextReader(pgnReading(options), options.firstLine),
  sections: {
    ...MOVETEXT_CUTS,
    read: (section, options, onMatch) => readMovetextSection(pgnReading(options), section, onMatch),
  },
  write: (match) => writeMovetext(WRITING, match),
};
