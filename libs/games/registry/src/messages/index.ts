import type { MessageLoader } from '@scorebook/messages';
import { GAMES } from '../games';
import type en from './en.json';

export type English = typeof en;

const own: MessageLoader = (language) => import(`./${language}.json`);

export const gameMessages: readonly MessageLoader[] = [own, ...GAMES.flatMap((game) => game.messages)];
