import type { PeopleMessages } from '@scorebook/ui-people';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type AppMessages = typeof en;

export const appCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<AppMessages & PeopleMessages>();
