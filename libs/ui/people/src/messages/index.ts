import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type PeopleMessages = typeof en;

export const peopleCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<PeopleMessages>();
