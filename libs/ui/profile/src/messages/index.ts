import type { RatingsMessages } from '@scorebook/ui-ratings';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type ProfileMessages = typeof en;

export const profileCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<ProfileMessages & RatingsMessages>();
