import type { MessageLoader } from '@scorebook/messages';
import { GAMES } from '../games';
import type en from './en.json';

export type English = typeof en;

export const gameMessages: readonly MessageLoader[] = [
  (language) => import(`./${language}.json`),
  ...GAMES.flatMap((game) => game.messages),
];
