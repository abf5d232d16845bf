import { textHook, type Catalogue } from '@scorebook/ui-text';
import type { SharedMessages } from '../../../messages';
import type en from './en.json';

export const messages: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<typeof en & SharedMessages>();
