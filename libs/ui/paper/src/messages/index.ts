import type { FixturesMessages } from '@scorebook/ui-fixtures';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type PaperMessages = typeof en;

export const paperCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<PaperMessages & FixturesMessages>();
