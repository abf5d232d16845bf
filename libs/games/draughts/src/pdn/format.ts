import type { FileFormat } from '@scorebook/games-core';
import {
  gameOfMovetext,
  movetextReader,
  writeMovetext,
  type SeriesFact,
  type SeriesSettings,
  type Tag,
  type WritingDialect,
} from '@scorebook/series';
import type { DraughtsPlay } from '../game/play';
import { draughtsRules } from '../rules';
import { strictSpelling } from '../written-moves';
import { GAME_TYPES } from './game-types';
import { pdnReading, sideTags } from './reading';

function setUpTags(variant: string, start: string, isOrdinary: boolean): Tag[] {
  const gameType = GAME_TYPES[variant];
  const played: Tag = gameType ? ['GameType', gameType] : ['Variant', variant];
  return isOrdinary ? [played] : [played, ['FEN', start]];
}

const WRITING: WritingDialect<DraughtsPlay> = {
  rules: draughtsRules,
  unknown: undefined,
  sideTags,
  results: (variant) => (variant === 'international' ? ['2-0', '1-1', '0-2'] : ['1-0', '1/2-1/2', '0-1']),
  bothLose: '0-0',
  // PDN 3.0 has the result in the tag alone.
  closing: () => '*',
  setUpTags,
  setsUp: true,
  spell: (play, move, variant) => strictSpelling(play, move, variant === 'russian' ? ':' : 'x'),
};

export const pdn: FileFormat<SeriesSettings, SeriesFact> = {
  id: 'pdn',
  holdsMany: true,
  holdsNotes: true,
  recognises: (head) => gameOfMovetext(head) === 'draughts',
  reader: (options) => movetextReader(pdnReading(options)),
  write: (match) => writeMovetext(WRITING, match),
};
