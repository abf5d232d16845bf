import type { MessageLoader } from '@scorebook/messages';
import { teamMessages } from '@scorebook/teams';
import type en from './en.json';

export type English = typeof en;

const own: MessageLoader = (language) => import(`./${language}.json`);

export const tournamentsMessages: readonly MessageLoader[] = [own, ...teamMessages];
