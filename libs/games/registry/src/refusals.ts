import { refuser, type Refused } from '@scorebook/games-core';
import { GAMES } from './games';
import { FILE_REFUSALS_HU } from './refusals.hu';

const FILE_REFUSALS = {
  'empty-file': ['rule', 'The file is empty. Choose a game file in one of these formats: {formats}.'],
  'binary-file': ['rule', 'The file is not text. Export the games as text, in one of these formats: {formats}.'],
  'archive-file': [
    'rule',
    'This is a zip or another packed file. Unpack it, or export the games as text, in one of these formats: {formats}.',
  ],
  'unrecognised-file': [
    'rule',
    'The text is not a game record in any of these formats: {formats}. Export the games as one of them.',
  ],
  'no-games-in-file': [
    'rule',
    'The file starts like {format} but holds no game. Export it again, in one of these formats: {formats}.',
  ],
} as const;

export type FileRefusalCode = keyof typeof FILE_REFUSALS;

const refuse = /* @__PURE__ */ refuser(FILE_REFUSALS, FILE_REFUSALS_HU);

/** `otherFormats` are those that the caller reads by itself. */
export function refuseFile(code: FileRefusalCode, otherFormats: readonly string[] = [], format?: string): Refused {
  const own = GAMES.flatMap(({ formats, binaryFormats = [] }) => [...formats, ...binaryFormats]);
  const formats = [...own.map(({ id }) => id.toUpperCase()), ...otherFormats].join(', ');
  return refuse(code, { formats, ...(format && { format: format.toUpperCase() }) });
}
