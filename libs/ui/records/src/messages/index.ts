import type { PeopleMessages } from '@scorebook/ui-people';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type RecordsMessages = typeof en;

export const recordsCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<RecordsMessages & PeopleMessages>();
