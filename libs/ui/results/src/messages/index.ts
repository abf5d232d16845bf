import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type ResultsMessages = typeof en;

export const resultsCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<ResultsMessages>();
