import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export const progressCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<typeof en>();
