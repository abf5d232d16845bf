import { refuser, type Refused } from '@scorebook/games-core';
import { GAMES } from './games';
import type { English } from './messages';

export type FileRefusalCode = keyof English['game-file'];

const refuse = /* @__PURE__ */ refuser<English, 'game-file'>('game-file', {
  'empty-file': 'rule',
  'binary-file': 'rule',
  'archive-file': 'rule',
  'unrecognised-file': 'rule',
  'no-games-in-file': 'rule',
});

/** `otherFormats` are those that the caller reads by itself. */
export function refuseFile(code: FileRefusalCode, otherFormats: readonly string[] = [], format?: string): Refused {
  const own = GAMES.flatMap(({ formats, binaryFormats = [] }) => [...formats, ...binaryFormats]);
  const formats = [...own.map(({ id }) => id.toUpperCase()), ...otherFormats].join(', ');
  return refuse(code, { formats, ...(format && { format: format.toUpperCase() }) });
}
