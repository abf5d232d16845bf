import type { PeopleMessages } from '@scorebook/ui-people';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type { TournamentsMessages } from '@scorebook/ui-tournaments';
import type en from './en.json';

export const congressCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<typeof en & PeopleMessages & TournamentsMessages>();
