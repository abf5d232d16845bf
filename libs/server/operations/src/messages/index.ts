import type { MessageLoader } from '@scorebook/messages';
import type en from './en.json';

export type English = typeof en;

const own: MessageLoader = (language) => import(`./${language}.json`);

export const operationsMessages: readonly MessageLoader[] = [own];
