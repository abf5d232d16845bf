import { chessRules } from '@scorebook/chess';
import { draughtsRules } from '@scorebook/draughts';
import { backgammonReader } from './backgammon-reader';
import type { PositionReader } from './reader';
import { seriesReader } from './series-reader';

const READERS: Readonly<Record<string, PositionReader>> = {
  backgammon: backgammonReader,
  chess: seriesReader(chessRules, {
    bare: (fen) => fen.slice(0, fen.lastIndexOf(' ', fen.lastIndexOf(' ') - 1)),
    turn: (fen) => (fen.includes(' w ') ? 'white' : 'black'),
  }),
  draughts: seriesReader(draughtsRules, {
    bare: (fen) => fen,
    turn: (fen) => (fen.startsWith('W') ? 'white' : 'black'),
  }),
};

export function readerOf(kind: string): PositionReader {
  const reader = READERS[kind];
  if (!reader) throw new Error(`The explorer has no reader for ${kind}`);
  return reader;
}
