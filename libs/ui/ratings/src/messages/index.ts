import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type RatingsMessages = typeof en;

export const ratingsCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<RatingsMessages>();
