import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type PlayMessages = typeof en;

export const playCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<PlayMessages>();
