import type { MessageLoader } from '@scorebook/messages';
import type en from './en.json';

export type English = typeof en;

export const federationMessages: MessageLoader = (language) => import(`./${language}.json`);
