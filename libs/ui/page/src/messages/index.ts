import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type PageMessages = typeof en;

export const pageCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<PageMessages>();
