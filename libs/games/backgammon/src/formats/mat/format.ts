import type { FileFormat } from '@scorebook/games-core';
import type { BackgammonFact, BackgammonSettings } from '../../model';
import { MATCH_LINE, MatReader } from './reader';
import { writeMat } from './writer';

export const mat: FileFormat<BackgammonSettings, BackgammonFact> = {
  id: 'mat',
  recognises(head) {
    for (const [raw] of head.matchAll(/[^\r\n]+/g)) {
      const line = raw.trim();
      if (MATCH_LINE.test(line)) return true;
      // An SGF or PGN file may quote a MAT heading in a comment, but then its own opening bracket comes first.
      if (/^(?:\(\s*;|\[\w+ ")/.test(line)) return false;
    }
    return false;
  },
  reader: () => new MatReader(),
  write: writeMat,
};
