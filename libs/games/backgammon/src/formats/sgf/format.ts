import type { FileFormat } from '@scorebook/games-core';
import type { BackgammonFact, BackgammonSettings } from '../../model';
import { SgfReader } from './reader';
import { writeSgf } from './writer';

export const sgf: FileFormat<BackgammonSettings, BackgammonFact> = {
  id: 'sgf',
  holdsNotes: true,
  // SGF serves many games, and backgammon is number 6.
  recognises: (head) => /^[ \t]{0,40}\(\s*;/m.test(head) && /GM\s*\[6\]/.test(head),
  reader: () => new SgfReader(),
  write: writeSgf,
};
