import type { FixturesMessages } from '@scorebook/ui-fixtures';
import { textHook, type Catalogue } from '@scorebook/ui-text';
import type en from './en.json';

export type FormatsMessages = typeof en;

export const formatsCatalogue: Catalogue = (language) => import(`./${language}.json`);

export const useText = textHook<FormatsMessages & FixturesMessages>();
