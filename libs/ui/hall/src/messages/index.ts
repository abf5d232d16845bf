import type { SharedMessages } from '@scorebook/ui-formats';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type HallMessages = typeof en;

export const hallCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<HallMessages & SharedMessages>();
