import { catalogue, type MessageLoader } from '@scorebook/messages';
import type en from './en.json';

export type English = typeof en;

const own: MessageLoader = (language) => import(`./${language}.json`);

export const noticesMessages: readonly MessageLoader[] = [own];

/** The words of mail and calendars. */
export const noticeText = catalogue<English, 'notice-text'>('notice-text');
