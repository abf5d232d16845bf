import type { SharedMessages } from '@scorebook/ui-formats';
import type { HallMessages } from '@scorebook/ui-hall';
import type { PeopleMessages } from '@scorebook/ui-people';
import type { ResultsMessages } from '@scorebook/ui-results';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type { TournamentsMessages } from '@scorebook/ui-tournaments';
import type en from './en.json';

export type ConsoleMessages = typeof en;

export const consoleCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<
  ConsoleMessages & HallMessages & SharedMessages & PeopleMessages & ResultsMessages & TournamentsMessages
>();
