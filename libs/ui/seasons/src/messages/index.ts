import { textHook, type Catalogue } from '@scorebook/ui-text';
import type { TournamentsMessages } from '@scorebook/ui-tournaments';
import type en from './en.json';

export type SeasonsMessages = typeof en;

export const seasonsCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<SeasonsMessages & TournamentsMessages>();
