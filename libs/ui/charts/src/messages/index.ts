import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type ChartsMessages = typeof en;

export const chartsCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<ChartsMessages>();
