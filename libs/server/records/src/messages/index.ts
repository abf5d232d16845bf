import { calendarMessages } from '@scorebook/calendar';
import { competitionMessages } from '@scorebook/competition';
import { fileMessages } from '@scorebook/files';
import type { MessageLoader } from '@scorebook/messages';
import { recordRuleMessages } from '@scorebook/records';
import type en from './en.json';

export type English = typeof en;

const own: MessageLoader = (language) => import(`./${language}.json`);

export const recordsMessages: readonly MessageLoader[] = [
  own,
  ...calendarMessages,
  ...competitionMessages,
  ...fileMessages,
  recordRuleMessages,
];
