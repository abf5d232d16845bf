import type { FileFormat } from '@scorebook/games-core';
import type { BackgammonFact, BackgammonSettings } from '../../model';
import { MATCH_LINE, MatReader } from './reader';
import { writeMat } from './writer';

export const mat: FileFormat<BackgammonSettings, BackgammonFact> = {
  id: 'mat',
  recognises(head) {
    const lines = head.split(/[\r\n]+/).map((line) => line.trim());
    const heading = lines.findIndex((line) => MATCH_LINE.test(line));
    // An SGF or PGN file may quote a MAT heading in a comment, but then its own opening bracket comes first.
    return heading >= 0 && !lines.slice(0, heading).some((line) => /^(?:\(\s*;|\[\w+ ")/.test(line));
  },
  reader: () => new MatReader(),
  write: writeMat,
};
