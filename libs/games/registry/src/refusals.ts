import { refuser, type Refuse } from '@scorebook/games-core';
import { FILE_REFUSALS_HU } from './refusals.hu';

const FILE_REFUSALS = {
  'empty-file': ['rule', 'The file is empty. Choose a game file in one of these formats: {formats}.'],
  'binary-file': ['rule', 'The file is not text. Export the games as text, in one of these formats: {formats}.'],
  'xg-file': [
    'rule',
    'This is eXtreme Gammon’s own file format. Open it there and export the match as text (.mat or .txt).',
  ],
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

export const refuse: Refuse<FileRefusalCode> = /* @__PURE__ */ refuser(FILE_REFUSALS, FILE_REFUSALS_HU);
