import { diceMessages } from '@scorebook/dice';
import { formatMessages } from '@scorebook/formats';
import { gameMessages } from '@scorebook/games';
import type { MessageLoader } from '@scorebook/messages';
import type en from './en.json';

export type English = typeof en;

const own: MessageLoader = (language) => import(`./${language}.json`);

export const domainMessages: readonly MessageLoader[] = [own, ...diceMessages, ...gameMessages, ...formatMessages];
