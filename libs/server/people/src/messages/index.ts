import { fileMessages } from '@scorebook/files';
import type { MessageLoader } from '@scorebook/messages';
import type en from './en.json';

export type English = typeof en;

export const peopleMessages: readonly MessageLoader[] = [(language) => import(`./${language}.json`), ...fileMessages];
